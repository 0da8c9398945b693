// On a later visit the page's thread is the bottleneck, so the two largest reads go elsewhere.

import { pinned } from "../release.js";
import { read } from "./read.js";

/** As `read`. If the worker fails, the page tries too, and so learns why. */
export async function readAside(source) {
  return (await inWorker(source).catch(() => null)) ?? read(source);
}

async function inWorker(source) {
  const worker = new Worker(pinned("reader.js").url);
  const { data } = await new Promise((resolve) => {
    worker.onmessage = worker.onmessageerror = worker.onerror = resolve;
    worker.postMessage(source);
  });
  worker.onmessage = worker.onmessageerror = worker.onerror = null;
  worker.terminate();
  return data;
}
