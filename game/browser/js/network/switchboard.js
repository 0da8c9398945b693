// Every open link, however it was made, and the queue of what has happened on them.

import { Link } from "./link.js";

const MAX_TEXT_BYTES = { hub: 64 * 1024, spoke: 8 * 1024 * 1024 };
// What one link may have waiting in the queue. Beyond that it is closed, so it hides no gap.
const MAX_WAITING_TEXTS = 1000;
const MAX_WAITING_CHARACTERS = { hub: 1024 * 1024, spoke: 32 * 1024 * 1024 };
// No link is let in while this many events wait.
const MAX_BACKLOG = 4000;

export class Switchboard {
  #links = new Map();
  #events = [];
  #waiting = new Map();
  #linksMade = 0;
  // Unlike a timer, a message is not slowed down in a background tab.
  #bell = new MessageChannel();
  #isRinging = false;

  constructor(onEvent) {
    this.#bell.port1.onmessage = () => {
      this.#isRinging = false;
      onEvent();
    };
  }

  /** Make a link of an open RTCDataChannel or Tunnel. `role` is this device's. */
  plugIn(dataChannel, role, details) {
    const { id = `link-${++this.#linksMade}`, channel = "", binding, isTunnel = false } = details;
    const link = new Link(dataChannel, MAX_TEXT_BYTES[role], {
      onText: (text) => this.#receive(id, text, role),
      onEnd: () => this.#links.delete(id) && this.report("closed", id, ""),
    });
    if (this.#events.length < MAX_BACKLOG) {
      this.#links.set(id, link);
      this.report("opened", id, channel, binding, isTunnel);
    } else {
      link.abort();
    }
    return link;
  }

  send(id, text) {
    this.#links.get(id)?.send(text);
  }

  drop(id) {
    this.#links.get(id)?.close();
  }

  takeEvents() {
    this.#waiting.clear();
    return this.#events.splice(0);
  }

  report(...event) {
    this.#events.push(event);
    this.wake();
  }

  /** Call `onEvent` soon, and never from inside the caller. */
  wake() {
    if (!this.#isRinging) this.#bell.port2.postMessage(null);
    this.#isRinging = true;
  }

  #receive(id, text, role) {
    const [texts, characters] = this.#waiting.get(id) ?? [0, 0];
    if (texts >= MAX_WAITING_TEXTS || characters + text.length > MAX_WAITING_CHARACTERS[role]) {
      this.#links.get(id).abort();
    } else {
      this.#waiting.set(id, [texts + 1, characters + text.length]);
      this.report("received", id, text);
    }
  }
}
