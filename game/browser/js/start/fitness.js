/** False for a browser that plainly lacks what Pyodide or the style sheets need. */
export function isFit() {
  const needs = ["WebAssembly", "BigInt64Array", "FinalizationRegistry", "TransformStream"];
  return needs.every((name) => window[name]) && CSS.supports("container-type", "size");
}

/** Whether it was the code itself that this browser refused, which no retry will mend. */
export function showsUnfit(error) {
  return error instanceof WebAssembly.CompileError;
}
