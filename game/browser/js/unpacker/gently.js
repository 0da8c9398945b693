// Unpacking on the page itself, in pieces small enough for typing to go on between them.

import { XzReadableStream } from "xz-decompress";

const PIECE_BYTES = 65_536;

export function unpackedGently(stream) {
  // A stream that nobody reads yet would hold up the unpacking of the next.
  const { readable, writable } = new TransformStream({}, {}, { highWaterMark: Infinity });
  new XzReadableStream(stream.pipeThrough(new TransformStream({ transform }))).pipeTo(writable);
  return readable;
}

async function transform(chunk, output) {
  for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
    output.enqueue(chunk.subarray(start, start + PIECE_BYTES));
    await nextTask();
  }
}

// A timer would crawl in a background tab.
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
