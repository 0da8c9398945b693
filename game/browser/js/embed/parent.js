// Messages to the page round the frame. See docs/embedding.md.

const SIDEWAYS_FROM = 780;

export function post(type, facts) {
  if (parent !== window) parent.postMessage({ source: "yes-your-darkness", type, ...facts }, "*");
}

/** The table fills any frame, so this is the height at which it is most comfortable. */
export const gameHeight = () => (innerWidth < SIDEWAYS_FROM ? 690 : 560);

/** `wanted` must not depend on the frame's height, or a page that obeys it would never settle. */
export function postHeight(wanted) {
  let last;
  const tell = () => {
    const height = wanted();
    if (height !== last) post("height", { height: (last = height) });
  };
  addEventListener("resize", tell);
  tell();
}
