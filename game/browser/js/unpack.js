import { XzReadableStream } from "xz-decompress";

/** The file at `path`, from a stream of its .xz. Streams are unpacked in the order given. */
export function unpacked(path, stream) {
  const headers = path.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
  return new Response(new XzReadableStream(stream), { headers });
}
