// The bar and the advice that show until Python draws. Their words are in index.html.

const STALLED_AFTER_MS = 10_000;
// A repaint for every packet would take its time from the start itself.
const REDRAW_MS = 200;

const panel = () => document.getElementById("loading");
let arrived = 0;
let total = 0;
let redrawTimer;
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

/** Note that some bytes have arrived. */
export function count(bytes) {
  arrived += bytes;
  if (total) redrawTimer ??= setTimeout(redraw, REDRAW_MS);
}

export function showProgress(bytesInAll) {
  total = bytesInAll;
  redraw();
}

function redraw() {
  redrawTimer = null;
  if (!panel()) return;
  panel().querySelector("progress").value = arrived / total;
  show(arrived < total ? "downloading" : "waking");
  if (arrived >= total) return;
  const amount = `${megabytes(arrived)} / ${megabytes(total)} MB`;
  panel().querySelector(".loading-amount").textContent = amount;
  stallTimer = setTimeout(show, STALLED_AFTER_MS, "stalled");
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
