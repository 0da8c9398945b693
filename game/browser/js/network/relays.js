// Several Nostr relays used as one: a message goes to those that work, and is heard once.
import { genId } from "@trystero-p2p/core";
import { correctClock, filterFor, partsOf, signedEvent } from "./nostr.js";
import { Outbox } from "./outbox.js";
import { PUBLIC_RELAYS } from "./public-relays.js";
import { Relay } from "./relay.js";

const REMEMBERED_EVENTS = 2000;
const REMEMBERED_SENDERS = 1000;
// A device that is known to listen on this many is not written to on the others.
const ENOUGH_RELAYS = 3;

export class Relays {
  #relays = [];
  #spare;
  #handlers;
  #subscriptions = new Map();
  #seen = new Set();
  #heardOn = new Map();
  #outbox = new Outbox((parts) => this.#send(parts));

  /** Null `urls` means the public relays. A list that somebody set is never added to. */
  constructor(urls, onChange) {
    this.#handlers = {
      onChange,
      onListening: (id) => {
        this.#outbox.release();
        this.#subscriptions.get(id)?.onListening();
      },
      onEvent: (id, event, relay) => this.#hear(id, event, relay),
      // Relays word a wrong date in many ways, so any refusal is a reason to check.
      onRefusal: async () => (await correctClock()) && this.reopen({ isMended: true }),
    };
    this.#spare = urls ? [[...new Set(urls)]] : [...PUBLIC_RELAYS];
    this.widen();
  }

  get isWorking() {
    return this.#relays.some((relay) => relay.isWorking);
  }

  get isBusy() {
    return this.#outbox.isBusy;
  }

  widen() {
    for (const url of this.#spare.shift() ?? []) {
      const relay = new Relay(url, this.#handlers);
      this.#relays.push(relay);
      this.#subscriptions.forEach(({ topics }, id) => relay.subscribe(id, filterFor(topics)));
    }
  }

  /** `onListening` is called whenever a relay starts to listen, as after an outage. */
  subscribe(subscription) {
    const id = genId(16);
    this.#subscriptions.set(id, subscription);
    this.#relays.forEach((relay) => relay.subscribe(id, filterFor(subscription.topics)));
    return id;
  }

  unsubscribe(id) {
    this.#subscriptions.delete(id);
    this.#relays.forEach((relay) => relay.unsubscribe(id));
  }

  /** Takes {topic, text, name?, reader?}. A `reader` is a sender that `onText` has named. */
  publish(part) {
    this.#outbox.add(part);
  }

  probe() {
    this.#relays.forEach((relay) => relay.probe());
  }

  reopen(options) {
    this.#relays.forEach((relay) => relay.reopen(options));
  }

  /** Last words, such as a host's farewell, get `graceMs` to go. */
  close(graceMs) {
    this.#spare = [];
    setTimeout(() => this.#relays.splice(0).forEach((relay) => relay.close()), graceMs);
  }

  #send(parts) {
    const event = signedEvent(parts);
    const chosen = new Set(parts.flatMap(({ reader }) => this.#waysTo(reader)));
    const verdicts = [...chosen].map((relay) => relay.publish(event));
    return new Promise((resolve) => {
      verdicts.forEach((verdict) => verdict.then((isTaken) => isTaken && resolve(true)));
      Promise.all(verdicts).then((all) => resolve(all.includes(true)));
    });
  }

  #waysTo(reader) {
    const heardOn = this.#heardOn.get(reader);
    const known = this.#relays.filter((relay) => relay.isWorking && heardOn?.has(relay));
    return known.length < ENOUGH_RELAYS ? this.#relays : known.slice(0, ENOUGH_RELAYS);
  }

  #hear(id, event, relay) {
    if (this.#heardOn.size >= REMEMBERED_SENDERS) this.#heardOn.clear();
    this.#heardOn.set(event.pubkey, (this.#heardOn.get(event.pubkey) ?? new Set()).add(relay));
    // A batch may be for two subscriptions.
    const key = `${id} ${event.id}`;
    if (this.#seen.has(key)) return;
    if (this.#seen.size >= REMEMBERED_EVENTS) this.#seen.clear();
    this.#seen.add(key);
    for (const [topic, text] of partsOf(event)) {
      const subscription = this.#subscriptions.get(id);
      if (subscription?.topics.includes(topic)) subscription.onText(text, event.pubkey);
    }
  }
}
