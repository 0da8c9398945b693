// PyScript opens IndexedDB to cache packages, and dies where storage is blocked. The refusal can
// come too late to detect, and we install no packages that way, so it always gets an empty one.

function succeedWith(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

const emptyStore = { getAllKeys: () => succeedWith([]) };
const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };

/** Put the stand-in in place, and return a function that brings the real IndexedDB back. */
export function hideIndexedDB() {
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB") ?? { value: undefined };
  const standIn = { open: () => succeedWith(emptyDatabase) };
  Object.defineProperty(globalThis, "indexedDB", { value: standIn, configurable: true });
  return () => Object.defineProperty(globalThis, "indexedDB", real);
}
