// Texts over one RTCDataChannel. It knows nothing of how the two devices met.

import { Assembler, toFrames } from "./frames.js";

const BUFFER_BYTES = 256 * 1024;
// A peer this far behind (32 MB, if the frames are full) is not coming back.
const MAX_UNSENT_FRAMES = 2048;
const FAREWELL_MS = 10_000;

export class Link {
  #channel;
  #onEnd;
  #unsent = [];
  #isOpen = true;
  #finish;
  /** Resolves when the connection underneath is no longer needed. */
  finished = new Promise((resolve) => (this.#finish = resolve));

  constructor(channel, maxTextBytes, { onText, onEnd }) {
    this.#channel = channel;
    this.#onEnd = onEnd;
    const assembler = new Assembler(maxTextBytes);
    channel.binaryType = "arraybuffer";
    channel.bufferedAmountLowThreshold = BUFFER_BYTES / 2;
    channel.onbufferedamountlow = () => this.#flush();
    channel.onclose = () => this.abort();
    channel.onmessage = ({ data }) => {
      const text = this.#isOpen ? assembler.add(data) : null;
      if (text !== null) onText(text);
    };
  }

  send(text) {
    if (!this.#isOpen) return;
    this.#unsent.push(...toFrames(text));
    this.#flush();
    if (this.#unsent.length > MAX_UNSENT_FRAMES) this.abort();
  }

  /** End the link now, but let what was sent on it go. */
  close() {
    if (!this.#isOpen) return;
    this.#end();
    this.#flush();
    setTimeout(() => this.abort(), FAREWELL_MS);
  }

  abort() {
    this.#end();
    this.#unsent = [];
    this.#finish();
  }

  #end() {
    if (this.#isOpen) this.#onEnd();
    this.#isOpen = false;
  }

  #flush() {
    const channel = this.#channel;
    try {
      while (this.#unsent.length && channel.bufferedAmount < BUFFER_BYTES) {
        channel.send(this.#unsent.shift());
      }
    } catch {
      // The other side is closing. What it sent first may still be on its way to `onmessage`.
      this.#unsent = [];
      if (channel.readyState === "open") this.abort();
    }
    // A data channel delivers what it holds before it closes.
    if (!this.#isOpen && !this.#unsent.length) channel.close();
  }
}
