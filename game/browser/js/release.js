// The build lists this release's files in the page. Each is asked for by its digest and checked
// against it, so neither a cache nor a newer release on the server can slip in another version.

import { keyFor } from "./caches.js";

export const release = JSON.parse(document.getElementById("release").textContent);
const site = new URL(".", location.href).href;

export function pinned(path) {
  const digest = release.files[path];
  return { url: keyFor(site, path, digest), integrity: `sha256-${digest}` };
}

/** Make `fetch` of a plain name give this release's file, or the download of it under way. */
export function pinFetch(underWay) {
  const { fetch } = globalThis;
  globalThis.fetch = (resource, options) => {
    const path = pathOf(resource);
    if (!path) return fetch(resource, options);
    const download = underWay.get(path);
    underWay.delete(path);
    const { url, integrity } = pinned(path);
    return download ?? fetch(url, { ...options, integrity });
  };
}

function pathOf(resource) {
  try {
    const { href } = new URL(resource, site);
    const path = href.slice(site.length);
    return href.startsWith(site) && typeof release.files[path] === "string" && path;
  } catch {
    return false; // `fetch` has its own way of refusing a bad URL.
  }
}
