const attempts = new Map();

/** Import NAME.js, which the build makes from the folder NAME beside this file. */
export async function load(name) {
  // A browser may remember a failed import for as long as the page lives.
  const query = attempts.has(name) ? `?attempt=${attempts.get(name)}` : "";
  try {
    return await import(new URL(`${name}.js${query}`, import.meta.url).href);
  } catch (error) {
    attempts.set(name, (attempts.get(name) ?? 0) + 1);
    throw error;
  }
}
