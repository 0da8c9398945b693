// Unpacks downloads as they arrive. A page imports this file, which then runs itself as a worker.

import { XzReadableStream } from "xz-decompress";
import { unpackedGently } from "./gently.js";
import { receive, send } from "./ports.js";

if (typeof document === "undefined") {
  onmessage = ({ ports: [port] }) => send(new XzReadableStream(receive(port)), port);
  postMessage("ready");
}

/** Resolves to a function from a stream of .xz to a stream of its content, one at a time. */
export async function startUnpacker() {
  const worker = await startWorker().catch(() => null); // A sandboxed frame may have none.
  if (!worker) return unpackedGently;
  addEventListener("darkness:started", () => worker.terminate());
  return (stream) => {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(null, [port2]);
    send(stream, port1);
    return receive(port1);
  };
}

function startWorker() {
  return new Promise((resolve, reject) => {
    const worker = new Worker(import.meta.url, { type: "module" });
    worker.onmessage = () => resolve(worker);
    worker.onerror = (event) => reject(event.preventDefault());
  });
}
