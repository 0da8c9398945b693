// The bar and the advice that show until Python draws. Their words are in index.html.

const STALLED_AFTER_MS = 10_000;

const panel = () => document.getElementById("loading");
let stallTimer;
let numbers;

/** Show one of the panel's parts: downloading, waking, stalled, failed or unfit. */
function show(state) {
  clearTimeout(stallTimer);
  if (!panel() || isOver()) return;
  panel().dataset.state = state;
  for (const part of panel().querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").includes(state);
  }
}

function isOver() {
  return panel().hasAttribute("data-failed");
}

/** Returns a function to call with each number of bytes that arrives. */
export function trackProgress(total) {
  const bar = panel().querySelector("progress");
  const amount = panel().querySelector(".loading-amount");
  let arrived = 0;
  const count = (bytes) => {
    arrived += bytes;
    bar.value = arrived / total;
    amount.textContent = `${megabytes(arrived)} / ${megabytes(total)} MB`;
    show(arrived < total ? "downloading" : "waking");
    if (arrived < total) stallTimer = setTimeout(show, STALLED_AFTER_MS, "stalled");
  };
  count(0);
  return count;
}

function megabytes(bytes) {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  numbers ??= new Intl.NumberFormat(document.documentElement.lang, digits);
  return numbers.format(bytes / 1e6);
}

/** Give up, with the advice for "failed" or "unfit". Only a tap retries, so nothing can loop. */
export function giveUp(state) {
  show(state);
  panel().setAttribute("data-failed", "");
  document.getElementById("app").setAttribute("inert", "");
}

export function finishProgress() {
  clearTimeout(stallTimer);
  panel().remove();
}
