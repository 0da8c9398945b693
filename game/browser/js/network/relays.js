// Several Nostr relays used as one: a message goes to all that work, and is heard once.

import { genId, getRelays } from "@trystero-p2p/core";
import { defaultRelayUrls } from "@trystero-p2p/nostr";
import { correctClock, filterFor, signedEvent } from "./nostr.js";
import { Relay } from "./relay.js";
import { APP_ID } from "./star.js";

const PUBLIC_RELAYS = 5;
const REMEMBERED_EVENTS = 2000;

export class Relays {
  #relays;
  #subscriptions = new Map();
  #seen = new Set();

  /** Null `urls` means Trystero's public relays, of which APP_ID picks the same for everyone. */
  constructor(urls, onChange) {
    const handlers = {
      onChange,
      onListening: (id, relay) => this.#subscriptions.get(id)?.onListening(relay),
      onEvent: (id, event) => this.#hear(id, event),
      // Relays word a wrong date in many ways, so any refusal is a reason to check.
      onRefusal: async () => (await correctClock()) && this.reopen({ isMended: true }),
    };
    urls ??= getRelays({ appId: APP_ID }, defaultRelayUrls, PUBLIC_RELAYS, true);
    this.#relays = [...new Set(urls)].map((url) => new Relay(url, handlers));
  }

  get isWorking() {
    return this.#relays.some((relay) => relay.isWorking);
  }

  /** `onListening(relay)` is called whenever a relay starts to listen, as after an outage. */
  subscribe({ topics, onText, onListening }) {
    const id = genId(16);
    this.#subscriptions.set(id, { onText, onListening });
    this.#relays.forEach((relay) => relay.subscribe(id, filterFor(topics)));
    return id;
  }

  unsubscribe(id) {
    this.#subscriptions.delete(id);
    this.#relays.forEach((relay) => relay.unsubscribe(id));
  }

  publish(topic, text, onlyRelay) {
    const event = signedEvent(topic, text);
    (onlyRelay ? [onlyRelay] : this.#relays).forEach((relay) => relay.publish(event));
  }

  probe() {
    this.#relays.forEach((relay) => relay.probe());
  }

  reopen(options) {
    this.#relays.forEach((relay) => relay.reopen(options));
  }

  close() {
    this.#relays.splice(0).forEach((relay) => relay.close());
  }

  #hear(id, event) {
    if (this.#seen.has(event.id)) return;
    if (this.#seen.size >= REMEMBERED_EVENTS) this.#seen.clear();
    this.#seen.add(event.id);
    this.#subscriptions.get(id)?.onText(event.content);
  }
}
