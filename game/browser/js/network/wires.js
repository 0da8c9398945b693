// Connections made with no relay: the JavaScript half of game/browser/connections.py.

import { bindingOf } from "./connection.js";
import { Switchboard } from "./switchboard.js";

// With no network at all, a browser may never say that it has finished looking for addresses.
const GATHERING_MS = 5000;
const KNOCK_MS = 3000;

export class Wires {
  #board;
  #wires = new Map();

  constructor(onEvent) {
    this.#board = new Switchboard(onEvent);
  }

  offer(id) {
    this.#add(id).describe();
  }

  answer(id, sdp) {
    const wire = this.#add(id);
    wire.hear("offer", sdp).then(() => wire.describe());
  }

  accept(id, sdp) {
    this.#wires.get(id)?.hear("answer", sdp);
  }

  send(id, text) {
    this.#board.send(id, text);
  }

  close(id) {
    this.#wires.get(id)?.close();
  }

  closeAll() {
    for (const wire of this.#wires.values()) wire.close();
  }

  takeEvents() {
    return this.#board.takeEvents();
  }

  #add(id) {
    const wire = new Wire(id, this.#board, () => this.#wires.delete(id));
    this.#wires.set(id, wire);
    return wire;
  }
}

class Wire {
  #connection = new RTCPeerConnection({ iceServers: [] });
  #link = null;
  #knocking;
  #knocks = 0;
  #report;
  #forget;

  constructor(id, board, forget) {
    const connection = this.#connection;
    const channel = connection.createDataChannel("texts", { negotiated: true, id: 0 });
    this.#report = (kind, detail = "") => board.report(kind, id, detail);
    this.#forget = forget;
    channel.onopen = () => {
      // Either end may become the host, so both take texts as long as a host's.
      this.#link ??= board.plugIn(channel, "spoke", { id, binding: bindingOf(connection) });
      this.#link.finished.then(() => this.#end());
    };
    // Even "failed" is not the end: Firefox says it too soon, and knocking can undo it.
    connection.oniceconnectionstatechange = () => {
      if (this.#link) this.#report(this.#isConnected ? "resumed" : "stalled");
    };
  }

  async describe() {
    const connection = this.#connection;
    const gathered = new Promise((resolve) => {
      connection.onicecandidate = ({ candidate }) => candidate || resolve();
      setTimeout(resolve, GATHERING_MS);
    });
    try {
      await connection.setLocalDescription();
      await gathered;
      this.#report("described", connection.localDescription.sdp);
    } catch {
      this.#end();
    }
  }

  async hear(type, sdp) {
    const candidates = sdp.match(/candidate:.*/g) ?? [];
    this.#knocking = setInterval(() => this.#knock(candidates), KNOCK_MS);
    await this.#connection.setRemoteDescription({ type, sdp }).catch(() => this.#end());
  }

  close() {
    if (this.#link) this.#link.close();
    else this.#end();
  }

  get #isConnected() {
    return ["connected", "completed"].includes(this.#connection.iceConnectionState);
  }

  /** A browser gives up on an address that stays silent, but tries it again under a new name. */
  #knock(candidates) {
    if (this.#isConnected) return;
    for (const known of candidates) {
      const candidate = known.replace(/:\S+/, `:knock${++this.#knocks}`);
      this.#connection.addIceCandidate({ candidate, sdpMid: "0" }).catch(() => {});
    }
  }

  #end() {
    clearInterval(this.#knocking);
    this.#connection.close();
    if (this.#forget() && !this.#link) this.#report("closed");
  }
}
