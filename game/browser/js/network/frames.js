// A text travels as UTF-8 in frames. The first byte of each says whether it is the last.

// The largest message that every browser takes, less that byte.
const PAYLOAD_BYTES = 16 * 1024 - 1;
const [MORE, LAST] = [0, 1];

export function toFrames(text) {
  const bytes = new TextEncoder().encode(text);
  const count = Math.max(1, Math.ceil(bytes.length / PAYLOAD_BYTES));
  return Array.from({ length: count }, (_, place) => {
    const payload = bytes.subarray(place * PAYLOAD_BYTES, (place + 1) * PAYLOAD_BYTES);
    const frame = new Uint8Array(1 + payload.length);
    frame[0] = place === count - 1 ? LAST : MORE;
    frame.set(payload, 1);
    return frame;
  });
}

/** Joins frames. A text that is too long, or is no text, is forgotten as it arrives. */
export class Assembler {
  #maxBytes;
  #bytes;
  #text;
  #decoder;

  constructor(maxBytes) {
    this.#maxBytes = maxBytes;
    this.#reset();
  }

  /** The text that this frame completes, or null. */
  add(frame) {
    if (!(frame instanceof ArrayBuffer) || !frame.byteLength) return null;
    const bytes = new Uint8Array(frame);
    const isLast = bytes[0] === LAST;
    this.#bytes += bytes.length - 1;
    if (this.#bytes > this.#maxBytes) this.#text = null;
    try {
      if (this.#text !== null) {
        this.#text += this.#decoder.decode(bytes.subarray(1), { stream: !isLast });
      }
    } catch {
      this.#text = null;
    }
    if (!isLast) return null;
    const text = this.#text;
    this.#reset();
    return text;
  }

  #reset() {
    this.#bytes = 0;
    this.#text = "";
    this.#decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  }
}
