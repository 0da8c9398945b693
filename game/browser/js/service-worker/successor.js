// A new worker starts only once the old one has stopped. In Chromium, a request that reaches the
// old one as it stops starts it again, for up to five minutes. So the new worker leaves the old one
// its list of files, and the old one serves that release for as long as it lingers.

import { cachePrefix } from "../caches.js";

const cacheName = `${cachePrefix(registration.scope)}successor`;
const KEY = `${registration.scope}successor`;

/** Make this worker's release the one that a reload brings. */
export async function appoint() {
  await (await caches.open(cacheName)).put(KEY, new Response(JSON.stringify(RELEASE)));
}

export async function successor() {
  return (await caches.match(KEY, { cacheName }))?.json();
}

export function dropSuccessor() {
  return caches.delete(cacheName);
}
