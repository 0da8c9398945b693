let attempts = 0;

/** Fetch the code that links devices, which one-device play never needs. */
export function loadNetwork() {
  // A browser may remember a failed import for as long as the page lives.
  const query = attempts++ ? `?attempt=${attempts}` : "";
  return import(new URL(`network.js${query}`, import.meta.url).href);
}
