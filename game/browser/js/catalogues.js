import { pinned } from "./release.js";

const downloads = new Map();

/** A language's words, fetched once. A download that fails may be asked for again. */
export function fetchCatalogue(code) {
  if (!downloads.has(code)) {
    const { url, integrity } = pinned(`locales/${code}.mo.z`);
    const download = fetch(url, { integrity }).then((response) => response.arrayBuffer());
    download.catch(() => downloads.delete(code));
    downloads.set(code, download);
  }
  return downloads.get(code);
}
