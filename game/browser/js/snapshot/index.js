// A worker that starts a second Python, imports the game, and sends back that Python's memory.

import { keepToOneStack } from "../one-stack.js";

const PREPARE = `
import sys
sys.path.insert(0, "app.zip")
from game.browser.quick_start import import_ahead
`;

onmessage = async ({ data: { urls, language } }) => {
  try {
    const { buffer } = await makeSnapshot(urls, language);
    postMessage(buffer, [buffer]);
  } catch (error) {
    console.warn("No snapshot, so starts will be slower:", error);
    postMessage(null);
  }
};

async function makeSnapshot(urls, language) {
  keepToOneStack(); // As in the page that will restore it.
  const { fetch } = globalThis;
  globalThis.fetch = (resource) => fetch(urls[new URL(resource, location.href).href]);
  const importFile = (path) => import(urls[new URL(path, location.href).href]);
  const { loadPyodide } = await importFile("pyodide/pyodide.mjs");
  const pyodide = await loadPyodide({
    indexURL: new URL("pyodide/", location.href).href,
    createPyodideModule: (await importFile("pyodide/pyodide.asm.mjs")).default,
    _makeSnapshot: true,
  });
  for (const path of ["app.zip", `locales/${language}.mo.z`]) {
    const file = await globalThis.fetch(path);
    pyodide.FS.writeFile(path.split("/").pop(), new Uint8Array(await file.arrayBuffer()));
  }
  pyodide.runPython(`${PREPARE}import_ahead("${language}")`);
  return pyodide.makeMemorySnapshot();
}
