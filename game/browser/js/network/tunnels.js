// One stay's tunnels: the links that go through the relays, to peers with no direct route.
import { genId } from "@trystero-p2p/core";
import { newKeys, sealing } from "./sealing.js";
import { Tunnel } from "./tunnel.js";

// How long a direct route gets. Where it has failed before, it is unlikely to come so soon.
const FIRST_WAIT_MS = 2500;
const LATER_WAIT_MS = 700;
// Both ends must have seen the direct link, and the room must have moved to it.
const OVERLAP_MS = 3000;
const CALLING_PAUSE_MS = 4000;
const CALLS = 3;
const MAX_TUNNELS = 64;
const REMEMBERED_IDS = 4000;

let wasNeeded = false;

export class Tunnels {
  #keys = newKeys();
  #byId = new Map();
  // So that a recorded packet cannot open its tunnel a second time.
  #used = new Set();
  #waits = new Map();
  #options;
  #hasLeft = false;

  /** `post(peer, fields, name)` writes to a peer, and `onOpen(tunnel, binding)` makes a Link. */
  constructor({ channel, isDirect, post, onOpen }) {
    this.#options = { channel, isDirect, post, onOpen };
  }

  get key() {
    return this.#keys.public;
  }

  get links() {
    return [...this.#byId.values()].map(({ link }) => link).filter(Boolean);
  }

  /** This end is the one to call `peer`, which is {alias, key, sender}, if no route opens. */
  callSoon(peer) {
    if (this.#waits.has(peer.alias) || this.#waits.size >= MAX_TUNNELS) return;
    const call = () => {
      this.#waits.delete(peer.alias);
      const isReached = this.#to(peer.alias).length || this.#options.isDirect(peer.alias);
      const entry = !isReached && this.#add(peer, genId(12));
      if (entry) this.#keep(entry), this.#call(entry, CALLS);
    };
    this.#waits.set(peer.alias, setTimeout(call, wasNeeded ? LATER_WAIT_MS : FIRST_WAIT_MS));
  }

  receive(peer, id, sealed) {
    const known = this.#byId.get(id);
    const entry = known ?? this.#add(peer, id);
    const packet = entry && unseal(entry, sealed);
    if (!packet) return;
    if (!known) this.#keep(entry), entry.tunnel.greet();
    if (!entry.link) this.#open(entry);
    entry.tunnel.receive(packet);
  }

  /** A direct route has opened. */
  retire(alias) {
    const tunnels = this.#to(alias);
    if (!tunnels.length) wasNeeded = false;
    setTimeout(() => this.#options.isDirect(alias) && tunnels.forEach(close), OVERLAP_MS);
  }

  leave() {
    this.#waits.forEach(clearTimeout);
    [...this.#byId.values()].forEach(close);
    this.#hasLeft = true;
  }

  #to(alias) {
    return [...this.#byId.values()].filter(({ peer }) => peer.alias === alias);
  }

  #add(peer, id) {
    if (this.#hasLeft || this.#used.has(id) || this.#byId.size >= MAX_TUNNELS) return null;
    try {
      const cipher = sealing(this.#keys, peer.key, this.#options.channel, id);
      const post = (packet, name) =>
        this.#options.post(peer, { tunnel: id, sealed: cipher.seal(packet) }, `${id} ${name}`);
      return { id, peer, cipher, tunnel: new Tunnel(post, () => this.#byId.delete(id)) };
    } catch {
      return null;
    }
  }

  #keep(entry) {
    if (this.#used.size >= REMEMBERED_IDS) this.#used.clear();
    this.#used.add(entry.id);
    this.#byId.set(entry.id, entry);
  }

  #call(entry, calls) {
    if (entry.link || entry.tunnel.readyState !== "open") return;
    if (!calls) return entry.tunnel.close();
    entry.tunnel.greet();
    setTimeout(() => this.#call(entry, calls - 1), CALLING_PAUSE_MS);
  }

  #open(entry) {
    wasNeeded = true;
    const binding = [...[this.key, entry.peer.key].sort(), entry.id].join(" ");
    entry.link = this.#options.onOpen(entry.tunnel, binding);
    entry.link.finished.then(() => entry.tunnel.close());
  }
}

function close({ link, tunnel }) {
  (link ?? tunnel).close();
}

function unseal({ cipher }, sealed) {
  try {
    return cipher.open(sealed);
  } catch {
    return null;
  }
}
