// When to connect to one Nostr relay. nostr-tools' own reconnection gives up if the first try
// fails, pays no heed to "slow down", and asks with a `since` that a wrong clock would spoil.

import { AbstractRelay } from "nostr-tools/abstract-relay";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
const ANSWER_MS = 8000;
const FIRST_REST_MS = 15_000;
const LONGEST_REST_MS = 900_000;
const MAX_LENGTH = 64 * 1024;
const GO_AWAY = /^(rate-limited|blocked|restricted|auth-required|pow):/;
// Keys are made up for each visit, so a signature proves nothing.
const verifyEvent = ({ content }) => typeof content === "string" && content.length <= MAX_LENGTH;

export class Relay {
  #url;
  #handlers;
  #client = null;
  #filters = new Map();
  #hasAnswered = false;
  #refusesEvents = false;
  #retryMs = FIRST_RETRY_MS;
  #restMs = FIRST_REST_MS;
  #restedAt = 0;
  #isResting = false;
  // With a client, the wait for an answer. Without one, the wait before the next.
  #timer;

  constructor(url, handlers) {
    this.#url = url;
    this.#handlers = handlers;
    this.#open();
  }

  get isWorking() {
    return this.#hasAnswered && !this.#refusesEvents;
  }

  subscribe(id, filter) {
    this.#filters.set(id, filter);
    this.#request(filter, id);
  }

  unsubscribe(id) {
    this.#filters.delete(id);
    this.#client?.openSubs.get(id)?.close();
  }

  /** Resolves to whether the relay took it. */
  async publish(event) {
    const client = this.#client;
    if (!client?.connected) return false;
    const reason = await client.publish(event).then(() => null, (error) => error.message);
    if (client !== this.#client) return false;
    if (reason === "publish timed out") return this.probe(), false;
    // These two say nothing against us: "mute" is for an event that nobody was listening for.
    this.#refusesEvents = reason !== null && !/^(duplicate|mute):/.test(reason);
    if (!this.#refusesEvents) this.#retryMs = FIRST_RETRY_MS;
    else this.#handlers.onRefusal();
    if (GO_AWAY.test(reason)) this.#rest();
    this.#handlers.onChange();
    return !this.#refusesEvents;
  }

  /** Replace the socket unless it answers. Every relay must answer a subscription. */
  probe() {
    if (!this.#client) return this.reopen();
    if (!this.#timer) this.#filters.forEach((filter) => this.#request(filter));
  }

  /** A relay that has sent us away is left to rest, unless the cause has been put right. */
  reopen({ isMended = false } = {}) {
    if (this.#isResting && !isMended) return;
    this.close();
    this.#open();
  }

  close() {
    const client = this.#client;
    this.#stopWaiting();
    this.#client = null;
    this.#hasAnswered = false;
    // Later, and with no subscriptions, or the library would write to the closed socket.
    queueMicrotask(() => (client?.openSubs.clear(), client?.close()));
    this.#handlers.onChange();
  }

  async #open() {
    this.#isResting = false;
    try {
      const client = (this.#client = new AbstractRelay(this.#url, { verifyEvent }));
      client.onclose = () => client === this.#client && this.#retry();
      await client.connect({ timeout: 2 * ANSWER_MS });
      if (client === this.#client) this.#filters.forEach((filter, id) => this.#request(filter, id));
    } catch {
      // Either `onclose` has heard of it, or the browser will never allow this address.
    }
  }

  /** With no `id`, it is only to hear an answer. */
  #request(filter, id) {
    const client = this.#client;
    if (!client?.connected) return;
    if (!this.#timer) this.#wait(ANSWER_MS, () => this.#retry());
    const subscription = client.subscribe([filter], {
      id,
      // After this long the library makes up an answer, so our own wait must end first.
      eoseTimeout: LONGEST_REST_MS,
      oneose: () => {
        if (client !== this.#client) return;
        this.#stopWaiting();
        this.#hasAnswered = true;
        if (id) this.#handlers.onListening(id);
        else subscription.close();
        this.#handlers.onChange();
      },
      // What comes before EOSE was stored, and is from devices that may be long gone.
      onevent: (event) => id && subscription.eosed && this.#handlers.onEvent(id, event, this),
      onclose: (reason) => {
        if (client !== this.#client || !this.#filters.has(id)) return;
        if (GO_AWAY.test(reason)) this.#rest();
        else this.#retry();
      },
    });
  }

  #retry() {
    this.close();
    // At random, so that a relay that comes back is not met by everyone at once.
    this.#wait(this.#retryMs * (0.5 + Math.random() / 2), () => this.#open());
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  #rest() {
    this.close();
    this.#isResting = true;
    if (performance.now() - this.#restedAt > 2 * LONGEST_REST_MS) this.#restMs = FIRST_REST_MS;
    this.#restedAt = performance.now();
    this.#wait(this.#restMs, () => this.#open());
    this.#restMs = Math.min(2 * this.#restMs, LONGEST_REST_MS);
  }

  #wait(delay, then) {
    this.#stopWaiting();
    this.#timer = setTimeout(() => (this.#stopWaiting(), then()), delay);
  }

  #stopWaiting() {
    this.#timer = clearTimeout(this.#timer);
  }
}
