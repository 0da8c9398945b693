/** The bytes of a Blob, or the compiled WebAssembly at a URL. */
export function read(source) {
  if (source instanceof Blob) return source.arrayBuffer();
  return WebAssembly.compileStreaming(fetch(source));
}
