// One cache for each release. A file is kept under its path and digest, so any cache may lend it.

import { XzReadableStream } from "xz-decompress";
import { asFile, cachePrefix, keyFor } from "../caches.js";

const AT_ONCE = 6;
const site = registration.scope;
const OURS = cachePrefix(site);
const MINE = OURS + RELEASE.id;

export async function find(key) {
  return (await caches.match(key, { cacheName: MINE })) ?? findInAny(key);
}

async function findInAny(key) {
  for (const cacheName of await ourCaches()) {
    const response = await caches.match(key, { cacheName });
    if (response) return response;
  }
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(OURS));
}

/** Get whatever this release lacks. What a broken attempt did get is kept for the next. */
export async function fill() {
  const cache = await caches.open(MINE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const wanted = Object.entries(RELEASE.files).filter((file) => !kept.has(keyFor(site, ...file)));
  const takeTurns = async () => {
    for (let file; (file = wanted.shift()); ) {
      const key = keyFor(site, ...file);
      const isWanted = !file[0].startsWith(RELEASE.onDemand) || (await wasKept(file[0]));
      if (isWanted) await cache.put(key, (await findInAny(key)) ?? (await download(...file)));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
}

/** Whether any release has any version of it. */
async function wasKept(path) {
  const copies = (await ourCaches()).map((cacheName) =>
    caches.match(site + path, { cacheName, ignoreSearch: true }),
  );
  return (await Promise.all(copies)).some(Boolean);
}

// The page has just fetched most of them, so the browser's own cache is tried first.
function download(path, digest) {
  return checked(path, digest, "force-cache").catch(() => checked(path, digest, "reload"));
}

async function checked(path, digest, cache) {
  const packed = RELEASE.packed[path];
  const sent = await fetch(packed ? packed.url : keyFor(site, path, digest), { cache });
  if (!sent.ok) throw new Error(`${path}: HTTP ${sent.status}`);
  const response = packed ? asFile(path, new XzReadableStream((await sent.blob()).stream())) : sent;
  const content = await response.arrayBuffer();
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  if (btoa(String.fromCharCode(...sum)) !== digest) throw new Error(`${path} is not this release's`);
  const type = response.headers.get("Content-Type") ?? "application/octet-stream";
  return new Response(content, { headers: { "Content-Type": type } });
}

/** Later caches are spared: they hold the start of a newer release. */
export async function dropOlder() {
  const names = await ourCaches();
  const older = names.slice(0, Math.max(0, names.indexOf(MINE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}
