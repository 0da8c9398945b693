// sw.js. The build puts RELEASE, the list of files and their digests, before it.

import { keyFor } from "../caches.js";
import { dropOlder, fill, find } from "./store.js";
import { appoint, dropSuccessor, successor } from "./successor.js";

const site = registration.scope;

// If any file fails, so does the installation, and the release before this one stays in charge.
addEventListener("install", (event) => event.waitUntil(fill()));

addEventListener("activate", (event) => event.waitUntil(dropSuccessor()));

addEventListener("fetch", (event) => {
  const path = pathOf(event.request);
  // The next release may have files that this one has not.
  if (path && (registration.waiting || keyOf(event.request, path, RELEASE))) {
    event.respondWith(answer(event.request, path));
  }
});

addEventListener("message", (event) => {
  const { ask, release } = event.data;
  const reply = (it) => event.ports[0]?.postMessage(it);
  if (ask === "take over") event.waitUntil(appoint().then(reply).finally(() => skipWaiting()));
  if (ask === "check") event.waitUntil(check(release).then(reply));
});

function pathOf(request) {
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || !(origin + pathname).startsWith(site)) return null;
  return (origin + pathname).slice(site.length) || "index.html";
}

// A page names the version of each file that it wants, so an old tab goes on getting old files.
function keyOf(request, path, release) {
  const named = request.mode !== "navigate" && new URL(request.url).searchParams.get("v");
  const digest = named || release.files[path];
  return typeof digest === "string" && keyFor(site, path, digest);
}

async function answer(request, path) {
  const release = (registration.waiting && (await successor().catch(() => null))) || RELEASE;
  const key = keyOf(request, path, release);
  const kept = key && (await find(key).catch(() => null));
  if (kept) return kept;
  // A page leaves the checking of the largest files to us.
  const digest = release.files[path];
  const isUnchecked = Object.hasOwn(release.packed, path) && key === keyFor(site, path, digest);
  return fetch(request, isUnchecked ? { integrity: `sha256-${digest}` } : undefined);
}

/** Mend the cache, which a browser or a neighbour may have emptied, and say how it stands. */
async function check(pageRelease) {
  try {
    await fill();
  } catch {
    return { release: RELEASE.id, isWhole: false };
  }
  await clients.claim().catch(() => {}); // A worker that is still waiting may not.
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(site)).length === 1;
  const isLatest = !registration.installing && !registration.waiting;
  if (isAlone && isLatest && pageRelease === RELEASE.id) await dropOlder();
  return { release: RELEASE.id, isWhole: true };
}
