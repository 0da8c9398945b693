// sw.js. The build puts RELEASE, the list of files and their digests, before it.

import { keyFor } from "../caches.js";
import { dropOlder, fill, find } from "./store.js";

const site = registration.scope;

// If any file fails, so does the installation, and the release before this one stays in charge.
addEventListener("install", (event) => event.waitUntil(fill()));

addEventListener("fetch", (event) => {
  const key = keyOf(event.request);
  if (!key) return;
  const kept = find(key).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetchMissing(event.request, key)));
});

addEventListener("message", (event) => {
  const { ask, release } = event.data;
  if (ask === "take over") event.waitUntil(skipWaiting());
  if (ask === "check") event.waitUntil(check(release).then((it) => event.ports[0].postMessage(it)));
});

// A page names the version of each file that it wants, so an old tab goes on getting old files.
function keyOf(request) {
  const { origin, pathname, searchParams } = new URL(request.url);
  if (request.method !== "GET" || !(origin + pathname).startsWith(site)) return null;
  const path = (origin + pathname).slice(site.length) || "index.html";
  const digest = (request.mode !== "navigate" && searchParams.get("v")) || RELEASE.files[path];
  return typeof digest === "string" && keyFor(site, path, digest);
}

// A page leaves the checking of the largest files to us.
function fetchMissing(request, key) {
  const file = Object.entries(RELEASE.files).find((entry) => keyFor(site, ...entry) === key);
  const isUnchecked = file && file[0] in RELEASE.packed;
  return fetch(request, isUnchecked ? { integrity: `sha256-${file[1]}` } : undefined);
}

/** Mend the cache, which a browser or a neighbour may have emptied, and say how it stands. */
async function check(pageRelease) {
  try {
    await fill();
  } catch {
    return { release: RELEASE.id, isWhole: false };
  }
  await clients.claim();
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(site)).length === 1;
  const isLatest = !registration.installing && !registration.waiting;
  if (isAlone && isLatest && pageRelease === RELEASE.id) await dropOlder();
  return { release: RELEASE.id, isWhole: true };
}
