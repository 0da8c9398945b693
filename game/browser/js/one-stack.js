// Where it can, Pyodide runs async Python on side stacks (JSPI), which only `run_sync` needs.
// Chromium's memory sampler sometimes reads past the end of one, and that kills the tab.

/** Call it before Pyodide starts. */
export function keepToOneStack() {
  delete WebAssembly.Suspending;
}
