// Runs before the game. It notes when each move reaches the page, and how much had arrived by then.

const clock = () => performance.timeOrigin + performance.now();
const waiters = new Set();
const drawn = new Map();

new MutationObserver(() => {
  const moves = Number(document.querySelector("main")?.dataset.moves);
  if (drawn.has(moves)) return;
  const bytes = window.received.reduce((sum, [, frame]) => sum + frame.length, 0);
  drawn.set(moves, [clock(), bytes]);
  waiters.forEach((check) => check());
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-moves"] });

window.bench = {
  /** Resolves to [time, bytes], or to null if that move never comes. */
  drawn: (moves, patience) =>
    new Promise((resolve) => {
      const check = () => drawn.has(moves) && waiters.delete(check) && resolve(drawn.get(moves));
      waiters.add(check);
      check();
      setTimeout(resolve, patience, null);
    }),

  forget: () => drawn.clear(),

  onward: () => [...document.querySelectorAll("[data-play]")].map(({ id }) => id),

  /** Returns when it was tapped. */
  tap(id) {
    const time = clock();
    document.getElementById(id)?.click();
    return time;
  },
};
