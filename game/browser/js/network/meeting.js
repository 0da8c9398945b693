// One stay on one channel, in one role: the connections that it makes, and when it announces.

import { connectionClass } from "./connection.js";
import { joinStar } from "./star.js";
import { Tunnels } from "./tunnels.js";

// Every announcement goes to other people's relays, so they grow rare.
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;
const MAX_CONNECTIONS = 64;

export class Meeting {
  #connections = new Set();
  #star;
  #tunnels;
  #timer;
  #hasLeft = false;
  #heardSomebody = false;
  #onChange;

  constructor({ channel, role, rtc, relays, board, onChange }) {
    this.channel = channel;
    this.role = role;
    this.#onChange = onChange;
    const plugIn = (isTunnel) => (dataChannel, binding) => {
      const link = board.plugIn(dataChannel, role, { channel, binding, isTunnel });
      link.finished.then(() => this.#onLinkLost());
      return link;
    };
    const Connection = connectionClass(this.#connections, plugIn(false));
    this.#tunnels = new Tunnels({
      channel,
      isDirect: (alias) => this.#star.isDirect(alias),
      post: (...details) => this.#star.post(...details),
      onOpen: plugIn(true),
    });
    this.#star = joinStar({
      channel,
      isHub: role === "hub",
      key: this.#tunnels.key,
      relays,
      config: { rtcConfig: rtc, rtcPolyfill: Connection },
      isFull: () => this.#connections.size >= MAX_CONNECTIONS,
      onHeard: (peer, message) => this.#hear(peer, message),
      onLinked: (alias) => this.#tunnels.retire(alias),
    });
    this.#announceAfter(2 * FIRST_PAUSE_MS);
  }

  get isLinked() {
    return this.#hasDirectLink || this.hasTunnels;
  }

  get hasTunnels() {
    return this.#tunnels.links.length > 0;
  }

  get #hasDirectLink() {
    return [...this.#connections].some(({ link }) => link);
  }

  get wasAnswered() {
    return this.#heardSomebody || this.isLinked;
  }

  async leave() {
    this.#hasLeft = true;
    clearTimeout(this.#timer);
    this.#star.fallSilent();
    this.#tunnels.leave();
    const connections = [...this.#connections];
    connections.forEach((connection) => (connection.link ?? connection).close());
    await Promise.all(connections.map(({ link }) => link?.finished));
    this.#star.leave();
  }

  #announceAfter(pause) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      // A new hub announces itself, so a spoke goes on only for want of a direct route.
      if (this.role === "hub" || !this.#hasDirectLink) this.#star.announce();
      this.#announceAfter(Math.min(2 * pause, LONGEST_PAUSE_MS));
    }, pause);
  }

  #hear(peer, { tunnel, sealed }) {
    if (typeof tunnel === "string") this.#tunnels.receive(peer, tunnel, sealed);
    else if (peer.isOursToCall) this.#tunnels.callSoon(peer);
    this.#setHeard(true);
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
