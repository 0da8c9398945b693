// Large files that few visits need. The service worker does not fetch them, but serves them once
// they are in its cache.
import { cachePrefix } from "./caches.js";
import { pinned, release } from "./release.js";

/** Resolves to its bytes, or to nothing if this release has no such file. */
export async function fetchAndKeep(path) {
  if (!release.files[path]) return;
  const { url, integrity } = pinned(path);
  const response = await fetch(url, { integrity });
  // A frame on somebody else's page stores nothing unasked.
  if (window.top === window) keep(url, response.clone()).catch(() => {});
  return response.arrayBuffer();
}

async function keep(url, response) {
  const cache = await caches.open(cachePrefix(new URL(".", location.href).href) + release.id);
  await cache.put(url, response);
}
