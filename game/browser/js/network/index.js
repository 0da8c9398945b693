// The bundle network.js: the JavaScript half of game/browser/network.py.

import { Meeting } from "./meeting.js";
import { Relays } from "./relays.js";
import { Switchboard } from "./switchboard.js";

export { Wires } from "./wires.js";

const STILL_HERE_MS = 1500;
const WIDENING_MS = 5000;
const LAST_WORDS_MS = 3000;
// Python is taken to have no use for an early link that it has not asked for by then.
const UNCLAIMED_MS = 180_000;

let early = null;

/** Starts linking to a room while Python loads. `createNetwork` takes over where this has got. */
export function linkEarly(json) {
  early ??= new Network();
  early.tune(json);
  setTimeout(() => early?.tune('{"channels": []}'), UNCLAIMED_MS);
}

export function createNetwork(onEvent) {
  const network = early ?? new Network();
  early = null;
  network.onEvent = onEvent;
  return network;
}

class Network {
  onEvent = () => {};
  #board = new Switchboard(() => this.onEvent());
  #widening;
  #meetings = new Map();
  #relays = null;
  #wanted = { relays: [], rtc: {}, channels: [] };
  #reported = "relays";

  constructor() {
    addEventListener("online", () => this.#relays?.reopen());
    addEventListener("offline", () => this.#reportProgress());
    document.addEventListener("visibilitychange", () => document.hidden || this.#relays?.probe());
    // Trystero leaves its rooms on beforeunload, though the page may stay, as for a mailto: link.
    addEventListener("beforeunload", () => this.#stepOut());
    addEventListener("pagehide", () => this.#stepOut());
  }

  /** Takes JSON: {relays: [url] or null, rtc: RTCConfiguration, channels: [[name, role]]}. */
  tune(json) {
    const [before, wanted] = [this.#wanted, JSON.parse(json)];
    const changed = (key) => JSON.stringify(before[key]) !== JSON.stringify(wanted[key]);
    const roles = new Map(wanted.channels);
    const hadTunnels = [...this.#meetings.values()].some(({ hasTunnels }) => hasTunnels);
    this.#wanted = wanted;
    const hasNewServers = changed("relays") || changed("rtc");
    this.#leave(({ channel, role }) => hasNewServers || roles.get(channel) !== role);
    if (changed("relays") || !roles.size) {
      this.#relays?.close(hadTunnels ? LAST_WORDS_MS : 0);
      this.#relays = null;
      this.#widening = clearInterval(this.#widening);
    }
    this.#join();
  }

  redial() {
    this.#leave((meeting) => meeting.role === "spoke" || !meeting.isLinked);
    this.#relays?.reopen();
    this.#join();
  }

  send(link, text) {
    this.#board.send(link, text);
  }

  drop(link) {
    this.#board.drop(link);
  }

  isBusy() {
    return Boolean(this.#relays?.isBusy);
  }

  takeEvents() {
    return this.#board.takeEvents();
  }

  progress() {
    if (!this.#relays?.isWorking) return navigator.onLine ? "relays" : "offline";
    const meetings = [...this.#meetings.values()];
    return meetings.some(({ wasAnswered }) => wasAnswered) ? "linking" : "searching";
  }

  /** No relay answers, or the host does not on those that do, and may itself have gone further. */
  get #isStuck() {
    const isSeeking = [...this.#meetings.values()].some(({ role }) => role === "spoke");
    return ["relays", isSeeking && "searching"].includes(this.progress());
  }

  #join() {
    const { relays: urls, rtc, channels } = this.#wanted;
    const onChange = () => this.#reportProgress();
    for (const [channel, role] of channels) {
      if (this.#meetings.has(channel)) continue;
      const relays = (this.#relays ??= new Relays(urls, onChange));
      this.#widening ??= setInterval(() => this.#isStuck && relays.widen(), WIDENING_MS);
      const board = this.#board;
      this.#meetings.set(channel, new Meeting({ channel, role, rtc, relays, board, onChange }));
    }
    onChange();
  }

  #leave(isUnwanted) {
    for (const meeting of [...this.#meetings.values()].filter(isUnwanted)) {
      this.#meetings.delete(meeting.channel);
      meeting.leave();
    }
  }

  #stepOut() {
    this.#leave(() => true);
    setTimeout(() => this.#join(), STILL_HERE_MS);
  }

  #reportProgress() {
    if (this.#reported === this.progress()) return;
    this.#reported = this.progress();
    this.#board.wake();
  }
}
