// A stream of bytes over a MessagePort, since Safari cannot transfer the stream itself.

export async function send(stream, port) {
  const reader = stream.getReader();
  try {
    for (let part; !(part = await reader.read()).done; ) port.postMessage({ bytes: part.value });
    port.postMessage({});
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
}

export function receive(port) {
  const start = (output) => {
    port.onmessage = ({ data: { bytes, failure } }) => {
      if (bytes) return output.enqueue(bytes);
      port.onmessage = null;
      if (failure) output.error(new Error(failure));
      else output.close();
    };
  };
  return new ReadableStream({ start, cancel: () => (port.onmessage = null) });
}
