// The page's first script. It runs before anything is painted, so that no tap comes too early.

import { fetchCatalogue } from "./catalogues.js";
import { Database } from "./database.js";
import { draw } from "./draw.js";
import { EarlyPage } from "./early/page.js";
import { keepAboveKeyboard } from "./keyboard.js";
import { importFile, load } from "./load.js";
import { fetchAndKeep } from "./on-demand.js";
import { painted } from "./painted.js";
import { pinFetch, release } from "./release.js";
import { runningAudio, unlockSoundOnTaps } from "./sound.js";
import { bytesToDownload, fetchLargeFiles, fetchScripts, hasWorker } from "./start/downloads.js";
import { isFit, showsUnfit } from "./start/fitness.js";
import { count, finishProgress, giveUp, showProgress } from "./start/progress.js";
import { startPyScript } from "./start/pyscript.js";
import { styleWideScreens, wideScreen } from "./throne-room.js";

// PyScript would ask for each of these only when it needs it, and wait.
const SETTINGS = ["pyscript.toml", "services.json"];
const root = document.documentElement;
const database = new Database();
const early = new EarlyPage();
// embed.html adds this script to a page that has long been loaded.
const shown = new Promise((resolve) => {
  const show = () => resolve(showEarlyPage());
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", show);
  else queueMicrotask(show);
});

function showEarlyPage() {
  early.show();
  root.dataset.starting = "drawn";
  document.querySelector(".loading-retry").onclick = () => early.reload();
}

async function fail(error) {
  await shown;
  if (!root.hasAttribute("data-ready")) giveUp(showsUnfit(error) ? "unfit" : "failed");
}

// The line is put to work at once, but nothing else may hold up the first screen.
async function start() {
  addEventListener("error", ({ error }) => fail(error));
  addEventListener("unhandledrejection", ({ reason }) => fail(reason));
  const underWay = fetchLargeFiles(count);
  pinFetch(underWay);
  unlockSoundOnTaps();
  keepAboveKeyboard();
  await shown;
  await painted();
  fetchScripts(count);
  fetchCatalogue(root.lang);
  styleWideScreens();
  for (const path of SETTINGS) underWay.set(path, fetch(path));
  showProgress(bytesToDownload());
  startPyScript(fail, database.start());
}

window.darkness = {
  database,
  draw,
  fetchAndKeep,
  fetchCatalogue,
  hasWorker,
  importFile,
  load,
  painted,
  release,
  runningAudio,
  wideScreen,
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
if (isFit()) start();
else shown.then(() => giveUp("unfit"));
