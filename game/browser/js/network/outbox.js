// All that a device publishes goes through here, in batches, and so keeps to one budget.

// Together they stay under 60 events in any minute.
const BURST = 12;
const REFILL_MS = 1280;
// The pause after an event grows by this factor for each that the budget is down.
const FIRST_PAUSE_MS = 12;
const PAUSE_GROWTH = 1.5;
// With its tags and signature, an event then stays under 64,000 bytes.
const MAX_LENGTH = 60_000;
const MAX_PARTS = 32;
const MAX_WAITING = 1000;
const LONGEST_HOLD_MS = 30_000;

export class Outbox {
  #publish;
  #waiting = [];
  #spent = 0;
  #sentAt = -Infinity;
  #heldUntil = 0;
  #holdMs = REFILL_MS;
  #timer = null;

  /** `publish(parts)` resolves to whether any relay took them. A part has a `topic` and `text`. */
  constructor(publish) {
    this.#publish = publish;
  }

  /** Whether what can wait should. */
  get isBusy() {
    return this.#waiting.length > MAX_PARTS || this.#spentNow() > BURST / 2 || this.#isHeld;
  }

  /** Of two waiting parts with one `name`, only the first goes. */
  add(part) {
    const isRepeat = part.name && this.#waiting.some(({ name }) => name === part.name);
    if (!isRepeat && this.#waiting.length < MAX_WAITING) this.#waiting.push(part);
    this.#schedule();
  }

  /** A relay has begun to listen, so there is no more cause to hold back. */
  release() {
    this.#heldUntil = 0;
    this.#timer = clearTimeout(this.#timer);
    this.#schedule();
  }

  get #isHeld() {
    return performance.now() < this.#heldUntil;
  }

  #spentNow() {
    return Math.max(0, this.#spent - (performance.now() - this.#sentAt) / REFILL_MS);
  }

  #schedule() {
    if (this.#timer || !this.#waiting.length) return;
    const pause = Math.min(REFILL_MS, FIRST_PAUSE_MS * PAUSE_GROWTH ** this.#spent);
    const refilled = (this.#spent + 1 - BURST) * REFILL_MS;
    const due = Math.max(this.#sentAt + Math.max(pause, refilled), this.#heldUntil);
    this.#timer = setTimeout(() => this.#flush(), due - performance.now());
  }

  async #flush() {
    this.#timer = null;
    this.#spent = this.#spentNow() + 1;
    this.#sentAt = performance.now();
    const taken = this.#publish(this.#takeBatch());
    this.#schedule();
    if (await taken) {
      this.#holdMs = REFILL_MS;
    } else {
      this.#heldUntil = performance.now() + this.#holdMs;
      this.#holdMs = Math.min(2 * this.#holdMs, LONGEST_HOLD_MS);
    }
  }

  /** Each topic's oldest part goes before any topic's second, so a deck holds up nobody's move. */
  #takeBatch() {
    const counts = new Map();
    const turnOf = ({ topic }) => counts.set(topic, (counts.get(topic) ?? 0) + 1).get(topic);
    const turns = new Map(this.#waiting.map((part) => [part, turnOf(part)]));
    const batch = new Set();
    let length = 0;
    for (const part of [...this.#waiting].sort((a, b) => turns.get(a) - turns.get(b))) {
      // As it will be written: JSON inside the event's JSON.
      length += JSON.stringify(JSON.stringify([part.topic, part.text])).length;
      if (batch.size && (length > MAX_LENGTH || batch.size === MAX_PARTS)) break;
      batch.add(part);
    }
    this.#waiting = this.#waiting.filter((part) => !batch.has(part));
    return [...batch];
  }
}
