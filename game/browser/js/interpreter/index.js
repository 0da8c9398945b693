// What pyscript.toml names as the interpreter: Pyodide, from this release's checked files.

export async function loadPyodide(options) {
  const [pyodide, { default: createPyodideModule }] = await Promise.all(
    ["pyodide/pyodide.mjs", "pyodide/pyodide.asm.mjs"].map(darkness.importFile),
  );
  const indexURL = new URL("pyodide/", import.meta.url).href;
  return pyodide.loadPyodide({ ...options, indexURL, createPyodideModule });
}
