// Prints the memory of a Pyodide that has just started.

import { loadPyodide } from "pyodide";

// A fixed hash seed keeps the bytecode the same from build to build.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" }, _makeSnapshot: true });
process.stdout.write(pyodide.makeMemorySnapshot());
