// Prints the memory of a Pyodide that has just started.

import { loadPyodide } from "pyodide";

// A fixed hash seed keeps the bytecode the same from build to build.
// Without the columns that tracebacks underline, it is a fifth smaller.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env, _makeSnapshot: true });
process.stdout.write(pyodide.makeMemorySnapshot());
