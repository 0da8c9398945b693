// What pyscript.toml names as the interpreter: Pyodide, from this release's checked files.

import { keepToOneStack } from "../one-stack.js";
import { takeSnapshot, trustSnapshot } from "../snapshots.js";

// The working folder goes last (after a snapshot it is there twice), so that PyScript's package is
// found compiled, ahead of the source that PyScript writes out.
const PREPARE = `
import random, sys
sys.path.sort(key=lambda folder: folder == "")
random.seed()
`;

const snapshot = darkness.hasWorker() ? takeSnapshot().catch(() => null) : null;

export async function loadPyodide(options) {
  keepToOneStack();
  const [pyodide, { default: createPyodideModule }] = await Promise.all(
    ["pyodide/pyodide.mjs", "pyodide/pyodide.asm.mjs"].map(darkness.importFile),
  );
  const indexURL = new URL("pyodide/", import.meta.url).href;
  const start = (more) => pyodide.loadPyodide({ ...options, indexURL, createPyodideModule, ...more });
  const python = (await restore(start, await snapshot)) ?? (await start());
  python.runPython(PREPARE);
  return python;
}

async function restore(start, memory) {
  if (!memory?.byteLength) return null;
  try {
    const python = await start({ _loadSnapshot: memory });
    addEventListener("darkness:started", trustSnapshot);
    return python;
  } catch (error) {
    console.warn("Starting without the snapshot:", error);
    return null;
  } finally {
    structuredClone(memory, { transfer: [memory] }); // Frees it: Pyodide would hold on for ever.
  }
}
