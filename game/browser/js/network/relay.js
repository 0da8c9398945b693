// One Nostr relay. Trystero's socket cannot be reopened at will, nor tell that it is half dead.

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
const QUIET_MS = 3000;
const ANSWER_MS = 8000;
const FIRST_REST_MS = 15_000;
const LONGEST_REST_MS = 900_000;
const MAX_MESSAGE_LENGTH = 64 * 1024;
const GO_AWAY = /^(rate-limited|blocked|restricted|auth-required|pow):/;

export class Relay {
  #url;
  #handlers;
  #socket = null;
  #filters = new Map();
  #listening = new Set();
  #hasAnswered = false;
  #refusesEvents = false;
  #retryMs = FIRST_RETRY_MS;
  #restMs = FIRST_REST_MS;
  #restedAt = 0;
  #isResting = false;
  // With a socket, the wait for an answer. Without one, the wait before the next.
  #timer = null;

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
    this.#send("REQ", id, filter);
  }

  unsubscribe(id) {
    this.#filters.delete(id);
    this.#listening.delete(id);
    if (this.#isOpen) this.#socket.send(JSON.stringify(["CLOSE", id]));
  }

  publish(event) {
    this.#send("EVENT", event);
  }

  /** Replace the socket unless it answers. Every relay must answer a subscription. */
  probe() {
    if (!this.#socket) return this.reopen();
    if (!this.#isOpen) return;
    this.#wait(ANSWER_MS, () => this.#retry());
    this.#filters.forEach((filter, id) => this.#send("REQ", id, filter));
  }

  /** A relay that has sent us away is left to rest, unless the cause has been put right. */
  reopen({ isMended = false } = {}) {
    if (this.#isResting && !isMended) return;
    this.close();
    this.#open();
  }

  close() {
    this.#stopWaiting();
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#hasAnswered = false;
    this.#listening.clear();
    this.#handlers.onChange();
  }

  get #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  #open() {
    this.#isResting = false;
    try {
      this.#socket = new WebSocket(this.#url);
    } catch {
      return; // The browser will never allow this address.
    }
    this.#socket.onopen = () => this.probe();
    this.#socket.onmessage = ({ data }) => this.#hear(data);
    this.#socket.onclose = () => this.#retry();
    this.#wait(2 * ANSWER_MS, () => this.#retry());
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

  #send(...message) {
    if (!this.#isOpen) return;
    this.#socket.send(JSON.stringify(message));
    if (this.#timer === null) this.#wait(QUIET_MS, () => this.probe());
  }

  #hear(data) {
    const [type, id, detail, reason] = parse(data);
    if (type === "EOSE") this.#onSubscribed(id);
    else if (type === "OK") this.#onVerdict(detail === true, String(reason));
    else if (type === "CLOSED" && this.#filters.has(id)) this.#onTurnedOut(String(detail));
    // What comes before EOSE was stored, and is from devices that may be long gone.
    else if (type === "EVENT" && this.#listening.has(id)) this.#handlers.onEvent(id, detail);
    if (this.#hasAnswered) this.#stopWaiting();
    this.#handlers.onChange();
  }

  #onSubscribed(id) {
    this.#hasAnswered = true;
    if (!this.#filters.has(id) || this.#listening.has(id)) return;
    this.#listening.add(id);
    this.#handlers.onListening(id, this);
  }

  #onTurnedOut(reason) {
    if (GO_AWAY.test(reason)) this.#rest();
    else this.#retry();
  }

  #onVerdict(isAccepted, reason) {
    // These two say nothing against us: "mute" is for an event that nobody was listening for.
    this.#refusesEvents = !isAccepted && !/^(duplicate|mute):/.test(reason);
    if (this.#refusesEvents) {
      if (GO_AWAY.test(reason)) this.#rest();
      this.#handlers.onRefusal();
    } else {
      this.#retryMs = FIRST_RETRY_MS;
    }
  }

  #wait(delay, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#timer = null;
  }
}

function parse(data) {
  try {
    const message = data.length <= MAX_MESSAGE_LENGTH && JSON.parse(data);
    return Array.isArray(message) ? message : [];
  } catch {
    return [];
  }
}
