// Python's memory with the game imported, kept beside its release to spare later starts that work.
// Snapshots are a private part of Pyodide, so nothing may depend on one working.

import { cachePrefix, keyFor } from "./caches.js";
import { readAside } from "./reader/aside.js";

// A start that hangs or crashes cannot report it, so tries are counted until one succeeds.
const MOST_TRIES = 2;
const PATIENCE_MS = 60_000;
const site = new URL(".", location.href).href;
const { release } = darkness;
const cacheName = cachePrefix(site) + release.id;

const read = (name) => caches.match(site + name, { cacheName });
const write = async (name, body) => (await caches.open(cacheName)).put(site + name, new Response(body));

/** Null if there is none to be trusted. */
export async function takeSnapshot() {
  const [snapshot, count] = await Promise.all([read("snapshot"), read("snapshot-tries")]);
  const tries = Number((await count?.text()) ?? 0);
  if (!snapshot || tries >= MOST_TRIES) return null;
  const reading = snapshot.blob().then(readAside);
  const [memory] = await Promise.all([reading, write("snapshot-tries", tries + 1)]);
  return memory;
}

export function trustSnapshot() {
  write("snapshot-tries", "0").catch(() => {});
}

export async function keepSnapshot() {
  if (await read("snapshot")) return;
  const files = Object.entries(release.files);
  const urls = Object.fromEntries(files.map((file) => [site + file[0], keyFor(site, ...file)]));
  const worker = new Worker(urls[`${site}snapshot.js`], { type: "module" });
  const { data } = await new Promise((resolve) => {
    worker.onmessage = resolve;
    worker.onerror = resolve;
    setTimeout(resolve, PATIENCE_MS, {});
    worker.postMessage({ urls, language: document.documentElement.lang });
  });
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  // An empty one marks a failure, which is not worth repeating at every visit.
  await write("snapshot", data ?? "");
}
