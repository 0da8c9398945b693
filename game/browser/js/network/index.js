// The bundle network.js: the JavaScript half of game/browser/network.py.

import { Meeting } from "./meeting.js";
import { Relays } from "./relays.js";
import { Switchboard } from "./switchboard.js";

export { Wires } from "./wires.js";

const STILL_HERE_MS = 1500;

export function createNetwork(onEvent) {
  return new Network(onEvent);
}

class Network {
  #board;
  #meetings = new Map();
  #relays = null;
  #wanted = { relays: [], rtc: {}, channels: [] };
  #reported = "relays";

  constructor(onEvent) {
    this.#board = new Switchboard(onEvent);
    addEventListener("online", () => this.#relays?.reopen());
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
    this.#wanted = wanted;
    const hasNewServers = changed("relays") || changed("rtc");
    this.#leave(({ channel, role }) => hasNewServers || roles.get(channel) !== role);
    if (changed("relays") || !roles.size) {
      this.#relays?.close();
      this.#relays = null;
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

  takeEvents() {
    return this.#board.takeEvents();
  }

  progress() {
    if (!this.#relays?.isWorking) return "relays";
    const meetings = [...this.#meetings.values()];
    return meetings.some(({ wasAnswered }) => wasAnswered) ? "linking" : "searching";
  }

  #join() {
    const { relays: urls, rtc, channels } = this.#wanted;
    const onChange = () => this.#reportProgress();
    for (const [channel, role] of channels) {
      if (this.#meetings.has(channel)) continue;
      const relays = (this.#relays ??= new Relays(urls, onChange));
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
