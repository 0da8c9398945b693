import { pinned } from "./release.js";

const imports = new Map();
let failures = 0;

/** Import NAME.js, which the build makes from the folder NAME beside this file. */
export function load(name) {
  return importFile(`${name}.js`);
}

export function importFile(path) {
  if (!imports.has(path)) {
    const importing = importChecked(path);
    imports.set(path, importing);
    importing.catch(() => {
      imports.delete(path);
      failures++;
    });
  }
  return imports.get(path);
}

// Only a script element can check a digest. The import that follows finds the module loaded.
async function importChecked(path) {
  const { url, integrity } = pinned(path);
  // A browser may remember a failed import for as long as the page lives.
  const src = failures ? `${url}&attempt=${failures}` : url;
  const script = Object.assign(document.createElement("script"), { type: "module", integrity, src });
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`Could not fetch ${path}`));
    document.head.append(script);
  });
  return import(src);
}
