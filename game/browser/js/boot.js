// The page's first script: it starts PyScript, which runs the Python in index.html.

import { draw } from "./draw.js";
import { hideIndexedDB } from "./hide-indexeddb.js";
import { load } from "./load.js";
import { chooseLanguage, showFailure } from "./loading.js";

async function addIcons() {
  const response = await fetch("icons.svg");
  if (!response.ok) throw new Error(`icons.svg: HTTP ${response.status}`);
  document.body.insertAdjacentHTML("beforeend", await response.text());
}

// Pyodide logs a failure to fetch or compile its WebAssembly and then waits for ever.
function watchWebAssembly() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...args) =>
    instantiate(...args).catch((error) => {
      showFailure();
      throw error;
    });
}

// PyScript catches Python's exceptions and hands them to stderr, along with all printed text.
function watchPython(io) {
  const { stderr } = io;
  io.stderr = (output) => {
    if (output instanceof Error) showFailure();
    stderr(output);
  };
}

async function boot() {
  const icons = addIcons();
  const restoreIndexedDB = hideIndexedDB();
  watchWebAssembly();

  const { config, hooks } = await import("./pyscript/core.js");
  if (!config.py) throw new Error("PyScript could not read pyscript.toml");
  // This hook for workers, which we do not use, is all that would need 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(async ({ io }) => {
    restoreIndexedDB();
    watchPython(io);
    await icons;
  });
}

globalThis.darkness = { draw, load, loadNetwork: () => load("network") };
chooseLanguage();
addEventListener("error", showFailure);
addEventListener("unhandledrejection", showFailure);
boot();
