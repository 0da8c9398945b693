const LONGEST_UNPAINTED_MS = 300; // A page that is out of sight gets no frames.

/** Resolves once the next frame has been painted. */
export function painted(longestWaitMs = LONGEST_UNPAINTED_MS) {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, longestWaitMs);
  });
}
