// Calls `run` in the Python script given with standard input, and prints the bytes it returns.

import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const request = await text(process.stdin);
const [script, snapshot] = process.argv.slice(2);
const pyodide = await loadPyodide({ _loadSnapshot: readFileSync(snapshot) });
try {
  pyodide.runPython(readFileSync(script, "utf8"));
  process.stdout.write(pyodide.globals.get("run")(request).toJs());
} catch (error) {
  console.error(error.message); // Left uncaught, it would print Pyodide's minified source.
  process.exitCode = 1;
}
