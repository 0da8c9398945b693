// Calls `run` in the Python script given with standard input, and prints the bytes it returns.

import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const request = await text(process.stdin);
// A fixed hash seed keeps the bytecode the same from build to build.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
try {
  pyodide.runPython(readFileSync(process.argv[2], "utf8"));
  process.stdout.write(pyodide.globals.get("run")(request).toJs());
} catch (error) {
  console.error(error.message); // Left uncaught, it would print Pyodide's minified source.
  process.exitCode = 1;
}
