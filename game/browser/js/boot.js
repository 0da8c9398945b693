// The page's first script. It runs before anything is painted, so that no tap comes too early.

import { draw } from "./draw.js";
import { EarlyPage } from "./early/page.js";
import { importFile, load } from "./load.js";
import { pinFetch, release } from "./release.js";
import { bytesToDownload, hasWorker, startDownloads } from "./start/downloads.js";
import { isFit, showsUnfit } from "./start/fitness.js";
import { finishProgress, giveUp, trackProgress } from "./start/progress.js";
import { startPyScript } from "./start/pyscript.js";

const root = document.documentElement;
const early = new EarlyPage();

function fail(error) {
  if (root.hasAttribute("data-ready")) return;
  giveUp(showsUnfit(error) ? "unfit" : "failed");
}

function boot() {
  early.show();
  root.dataset.starting = "drawn";
  document.querySelector(".loading-retry").onclick = () => early.reload();
  if (!isFit()) return giveUp("unfit");
  addEventListener("error", ({ error }) => fail(error));
  addEventListener("unhandledrejection", ({ reason }) => fail(reason));
  pinFetch(startDownloads(trackProgress(bytesToDownload())));
  startPyScript(fail);
}

window.darkness = {
  draw,
  hasWorker,
  importFile,
  load,
  release,
  handOver: () => early.handOver(),
  started: () => dispatchEvent(new Event("darkness:started")),
};
addEventListener("darkness:started", finishProgress);
// The browser may make this offer before Python is there to hear it.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  darkness.installPrompt = event;
});
root.dataset.starting = "";
// embed.html adds this script to a page that has long been loaded.
if (document.readyState === "loading") addEventListener("DOMContentLoaded", boot);
else boot();
