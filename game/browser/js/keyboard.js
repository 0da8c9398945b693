// An on-screen keyboard shrinks only the visual viewport, and the browser may slide that down the
// page. What is fixed to the page's edges takes its place from these two lengths instead.

const FIELD = "input, textarea";
const root = document.documentElement;

export function keepAboveKeyboard() {
  visualViewport.addEventListener("resize", fit);
  visualViewport.addEventListener("scroll", fit);
  addEventListener("focusin", showField);
  addEventListener("input", () => requestAnimationFrame(showField)); // A redraw may move it.
}

function fit() {
  const { height, offsetTop, scale } = visualViewport;
  const covered = Math.round(root.clientHeight - height);
  // Pinching shrinks it too, and then the page must hold still.
  const isUp = covered > 1 && scale < 1.01;
  root.toggleAttribute("data-keyboard", isUp);
  const above = Math.min(Math.round(offsetTop), covered);
  root.style.setProperty("--unseen-above", isUp ? `${above}px` : "");
  root.style.setProperty("--unseen-below", isUp ? `${covered - above}px` : "");
  showField();
}

function showField() {
  if (!root.hasAttribute("data-keyboard") || !document.activeElement?.matches(FIELD)) return;
  document.activeElement.scrollIntoView({ block: "nearest", behavior: "instant" });
}
