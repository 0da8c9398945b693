// Fetches all that Python needs before PyScript asks for it, and counts the bytes.

import { asFile } from "../caches.js";
import { importFile, load, preload } from "../load.js";
import { readAside } from "../reader/aside.js";
import { pinned, release } from "../release.js";

// The next file is asked for this long before the end of the last, so the line is never idle.
const OVERLAP_BYTES = 400_000;
const UNBOUNDED = { highWaterMark: Infinity };

/** Returns the responses to come, by path. `count` is told of bytes as they arrive. */
export function fetchLargeFiles(count) {
  return new Map(hasWorker() ? fromWorker(count) : fromServer(count));
}

export function fetchScripts(count) {
  for (const [path, size] of Object.entries(release.scripts)) {
    // PyScript imports its own parts, whose names change with their content.
    (path.startsWith("pyscript/") ? preload : importFile)(path).then(() => count(size));
  }
}

export function bytesToDownload() {
  const packed = Object.values(release.packed).map(({ size }) => size);
  return [...Object.values(release.scripts), ...packed].reduce((sum, size) => sum + size);
}

export function hasWorker() {
  try {
    return Boolean(navigator.serviceWorker?.controller);
  } catch {
    return false; // A sandboxed frame may not even look.
  }
}

// The service worker keeps the files unpacked, and has checked them.
function fromWorker(count) {
  count(bytesToDownload());
  return Object.keys(release.packed).map((path) => {
    const { url } = pinned(path);
    return [path, path.endsWith(".wasm") ? compileAhead(url) : fetchOk(url)];
  });
}

// Pyodide can be given only a response, so it gets an empty one that stands for the module.
async function compileAhead(url) {
  const [compiling, standIn] = [readAside(url), new Response()];
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (response, imports) => {
    if ((await response) !== standIn) return instantiateStreaming(response, imports);
    const module = await compiling;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return standIn;
}

// One after another, so that Python is already starting while the game's own files arrive.
function fromServer(count) {
  const unpacker = load("unpacker").then(({ startUnpacker }) => startUnpacker());
  let turn = Promise.resolve();
  return Object.entries(release.packed).map(([path, { url, size }]) => {
    const response = turn.then(() => fetchOk(url));
    let passTurn;
    turn = new Promise((resolve) => (passTurn = resolve));
    let left = size;
    const counter = {
      transform(chunk, output) {
        count(chunk.length);
        if ((left -= chunk.length) < OVERLAP_BYTES) passTurn();
        output.enqueue(chunk);
      },
    };
    const counted = ({ body }) => body.pipeThrough(new TransformStream(counter, {}, UNBOUNDED));
    const parts = Promise.all([unpacker, response.then(counted)]);
    return [path, parts.then(([unpack, stream]) => asFile(path, unpack(stream)))];
  });
}

async function fetchOk(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}
