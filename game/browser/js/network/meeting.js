// One stay on one channel, in one role: the connections that it makes, and when it announces.

import { connectionClass } from "./connection.js";
import { joinStar } from "./star.js";

// Every announcement goes to other people's relays, so they grow rare.
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;
const MAX_CONNECTIONS = 64;

export class Meeting {
  #connections = new Set();
  #star;
  #timer;
  #hasLeft = false;
  #heardSomebody = false;
  #onChange;

  constructor({ channel, role, rtc, relays, board, onChange }) {
    this.channel = channel;
    this.role = role;
    this.#onChange = onChange;
    const Connection = connectionClass(this.#connections, (dataChannel) => {
      const link = board.plugIn(dataChannel, channel, role);
      link.finished.then(() => this.#onLinkLost());
      return link;
    });
    this.#star = joinStar({
      channel,
      isHub: role === "hub",
      relays,
      config: { rtcConfig: rtc, rtcPolyfill: Connection },
      isFull: () => this.#connections.size >= MAX_CONNECTIONS,
      onHeard: () => this.#setHeard(true),
    });
    this.#announceAfter(2 * FIRST_PAUSE_MS);
  }

  get isLinked() {
    return [...this.#connections].some(({ link }) => link);
  }

  get wasAnswered() {
    return this.#heardSomebody || this.isLinked;
  }

  async leave() {
    this.#hasLeft = true;
    clearTimeout(this.#timer);
    this.#star.fallSilent();
    const connections = [...this.#connections];
    connections.forEach((connection) => (connection.link ?? connection).close());
    await Promise.all(connections.map(({ link }) => link?.finished));
    this.#star.leave();
  }

  #announceAfter(pause) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      // A linked spoke looks for nobody: a new hub announces itself.
      if (this.role === "hub" || !this.isLinked) this.#star.announce();
      this.#announceAfter(Math.min(2 * pause, LONGEST_PAUSE_MS));
    }, pause);
  }

  #onLinkLost() {
    // Once the connection has closed too, so that it no longer counts.
    queueMicrotask(() => {
      if (this.#hasLeft || this.isLinked) return;
      this.#setHeard(false);
      this.#announceAfter(FIRST_PAUSE_MS);
    });
  }

  #setHeard(heard) {
    this.#heardSomebody = heard;
    this.#onChange();
  }
}
