// Other projects, and other copies of this one, may share the origin.
export function cachePrefix(site) {
  return `yes-your-darkness:${site}:`;
}

/** The URL that means one version of a file, to the server's caches and to ours. */
export function keyFor(site, path, digest) {
  return `${site}${path}?v=${encodeURIComponent(digest.slice(0, 12))}`;
}

/** A packed file, once unpacked. Only WebAssembly is fussy about its type. */
export function asFile(path, stream) {
  const headers = path.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
  return new Response(stream, { headers });
}
