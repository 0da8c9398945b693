// Unpacks a download as it arrives, in pieces small enough for typing to go on between them.

import { unpacked } from "../unpack.js";

export const UNBOUNDED = { highWaterMark: Infinity };
const PIECE_BYTES = 65_536;

export function unpackedGently(path, stream) {
  const { body, headers } = unpacked(path, stream.pipeThrough(new TransformStream({ transform })));
  // A stream that nobody reads yet would hold up the unpacking of the next.
  const { readable, writable } = new TransformStream({}, {}, UNBOUNDED);
  body.pipeTo(writable);
  return new Response(readable, { headers });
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
