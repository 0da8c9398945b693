// Starts PyScript, which runs the Python in index.html.

import { importFile } from "../load.js";
import { hideIndexedDB } from "./hide-indexeddb.js";

/** Python waits for `database`, which must have been asked for before PyScript's stand-in is. */
export async function startPyScript(fail, database) {
  const icons = addIcons();
  const restoreIndexedDB = hideIndexedDB();
  watchWebAssembly(fail);

  const { config, hooks } = await withoutLastingObserver(() => importFile("pyscript/core.js"));
  if (!config.py) throw new Error("PyScript could not read pyscript.toml");
  // This hook for workers, which we do not use, is all that would need 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(async ({ io }) => {
    restoreIndexedDB();
    watchPython(io, fail);
    await Promise.all([icons, database]);
  });
}

// PyScript searches all that is ever added to the page for more Python, which slows every draw.
async function withoutLastingObserver(loadPyScript) {
  const { observe } = MutationObserver.prototype;
  MutationObserver.prototype.observe = function (target, options) {
    if (target === document && options.childList && options.attributes) {
      addEventListener("darkness:started", () => this.disconnect());
    }
    observe.call(this, target, options);
  };
  try {
    return await loadPyScript();
  } finally {
    MutationObserver.prototype.observe = observe;
  }
}

async function addIcons() {
  const sprite = await (await fetch("icons.svg")).text();
  document.getElementById("first-icons").outerHTML = sprite;
}

// Pyodide logs a failure to fetch or compile its WebAssembly and then waits for ever.
function watchWebAssembly(fail) {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...args) =>
    instantiate(...args).catch((error) => {
      fail(error);
      throw error;
    });
}

// PyScript catches Python's exceptions and hands them to stderr, along with all printed text.
function watchPython(io, fail) {
  const { stderr } = io;
  io.stderr = (output) => {
    if (output instanceof Error) fail(output);
    stderr(output);
  };
}
