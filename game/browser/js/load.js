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

// An import cannot check a digest, but finds the module that a preload has checked.
async function importChecked(path) {
  const { url, integrity } = pinned(path);
  // A browser may remember a failed import for as long as the page lives.
  const href = failures ? `${url}&attempt=${failures}` : url;
  await preload(href, integrity);
  return import(href);
}

/** Not by a script element: WebKit lets an import overtake one that waits at its top level. */
export function preload(href, integrity = "") {
  const link = document.createElement("link");
  if (!link.relList.supports("modulepreload")) return fetch(href, { integrity });
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`Could not fetch ${href}`));
    Object.assign(link, { rel: "modulepreload", integrity, href, onload, onerror });
    document.head.append(link);
  });
}
