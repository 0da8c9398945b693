// Frames in order through relays that may lose them. To a Link it looks like an RTCDataChannel.
//
// A packet is its kind, its number, how many the sender has had, and a frame. Receipts cost no
// events: they ride on the room's heartbeats, which also bring a lost last packet to light.
const [FRAME, RESEND, END] = [0, 1, 2];
const HEAD_BYTES = 9;
const ASKING_PAUSE_MS = 3000;
const MAX_EARLY = 128;
const SILENCE_MS = 90_000;

export class Tunnel {
  readyState = "open";
  /** What the other end has yet to confirm. */
  bufferedAmount = 0;
  #post;
  #onEnd;
  #unconfirmed = new Map();
  #early = new Map();
  #sent = 0;
  #had = 0;
  #confirmed = 0;
  #askedAt = -Infinity;
  #resentAt = -Infinity;
  #silence;

  /** `post(bytes, name)` sends a packet, whose repeats have its name. `onEnd` is called once. */
  constructor(post, onEnd) {
    this.#post = post;
    this.#onEnd = onEnd;
  }

  send(frame) {
    this.#queue(FRAME, frame);
  }

  /** Opens it, or answers the other end's opening. */
  greet() {
    this.#awaitMore();
    this.#postPacket(RESEND, 0);
  }

  close() {
    if (this.readyState === "open") this.#queue(END, new Uint8Array());
    this.#end();
  }

  receive(packet) {
    if (this.readyState !== "open" || packet.length < HEAD_BYTES) return;
    const head = new DataView(packet.buffer, packet.byteOffset);
    const [kind, number, had] = [head.getUint8(0), head.getUint32(1), head.getUint32(5)];
    this.#confirm(had);
    if (kind === RESEND) return this.#resend();
    if (number < this.#had) return;
    this.#awaitMore();
    if (number < this.#had + MAX_EARLY) this.#early.set(number, [kind, packet.slice(HEAD_BYTES)]);
    this.#deliver();
    if (number > this.#had && performance.now() - this.#askedAt > ASKING_PAUSE_MS) {
      this.#askedAt = performance.now();
      this.#postPacket(RESEND, 0);
    }
  }

  #deliver() {
    while (this.readyState === "open" && this.#early.has(this.#had)) {
      const [kind, frame] = this.#early.get(this.#had);
      this.#early.delete(this.#had++);
      if (kind === END) this.#end();
      else this.onmessage?.({ data: frame.buffer });
    }
  }

  #queue(kind, frame) {
    this.#unconfirmed.set(this.#sent, [kind, frame]);
    this.bufferedAmount += frame.length;
    this.#postPacket(kind, this.#sent++, frame);
  }

  #confirm(had) {
    for (; this.#confirmed < Math.min(had, this.#sent); this.#confirmed++) {
      this.bufferedAmount -= this.#unconfirmed.get(this.#confirmed)[1].length;
      this.#unconfirmed.delete(this.#confirmed);
    }
    this.onbufferedamountlow?.();
  }

  #resend() {
    if (!this.#unconfirmed.size || performance.now() - this.#resentAt < ASKING_PAUSE_MS) return;
    this.#resentAt = performance.now();
    this.#unconfirmed.forEach(([kind, frame], number) => this.#postPacket(kind, number, frame));
  }

  #postPacket(kind, number, frame = []) {
    const packet = new Uint8Array(HEAD_BYTES + frame.length);
    const head = new DataView(packet.buffer);
    head.setUint8(0, kind);
    head.setUint32(1, number);
    head.setUint32(5, this.#had);
    packet.set(frame, HEAD_BYTES);
    this.#post(packet, `${kind} ${number}`);
  }

  #awaitMore() {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.close(), SILENCE_MS);
  }

  #end() {
    if (this.readyState === "closed") return;
    this.readyState = "closed";
    clearTimeout(this.#silence);
    this.#onEnd();
    this.onclose?.();
  }
}
