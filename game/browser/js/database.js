// IndexedDB. It is opened while Python loads, so that its entries are at hand when Python starts.

import { openDB } from "idb";

// A GitHub Pages site shares its origin with its owner's other projects.
const NAME = "yes-your-darkness";
const JOURNAL = `${NAME}:journal:`;
const STORES = ["entries", "texts"];
// Safari's `open` has been known never to answer.
const PATIENCE_SECONDS = 10;

export class Database {
  /** Whether the browser refuses this page a database. */
  isBlocked = false;
  onChange = () => {};
  #entries = new Map();
  #connection = null;
  #opening = null;
  #uncommitted = new Set();
  #journal = JOURNAL + Math.random();
  #otherTabs;

  /** Resolves when the entries are known, or are not to be had. */
  start() {
    document.addEventListener("visibilitychange", () => this.#keepJournal());
    addEventListener("pagehide", () => this.#keepJournal(true));
    // A page that comes back from the browser's cache has missed the other tabs' messages.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#refresh());
    return inTime(this.#open()).catch(() => (this.isBlocked = true));
  }

  entries(prefix) {
    return JSON.stringify([...this.#entries.values()].filter(({ key }) => key.startsWith(prefix)));
  }

  /** What cannot be read comes back undefined. */
  fetch(keys) {
    const reading = this.#use((connection) => readAll(connection, "texts", keys));
    return inTime(reading, keys.length).catch(() => keys.map(() => undefined));
  }

  /** Each change is [key, entry as JSON, text], or [key] to delete. Resolves to any error's name. */
  async commit(changes) {
    this.#uncommitted.add(changes);
    this.#keepJournal();
    try {
      await inTime(this.#use((connection) => this.#write(connection, changes)), changes.length);
      return "";
    } catch (error) {
      return error?.name || "Error";
    } finally {
      this.#uncommitted.delete(changes);
      this.#keepJournal();
    }
  }

  // Safari drops connections without a word, as when a phone has slept, so each use gets two tries.
  async #use(work) {
    const connection = this.#connection;
    try {
      return await work(connection ?? (await this.#open()));
    } catch (error) {
      if (!connection || error?.name === "QuotaExceededError") throw error;
      if (connection === this.#connection) this.#close();
      return work(await this.#open());
    }
  }

  #open() {
    this.#opening ??= this.#connect().catch((error) => {
      this.#opening = null;
      throw error;
    });
    return this.#opening;
  }

  async #connect() {
    const connection = await openDB(NAME, 1, {
      upgrade: (fresh) => STORES.forEach((store) => fresh.createObjectStore(store)),
      blocking: () => this.#close(),
      terminated: () => this.#close(),
    });
    this.#otherTabs ??= Object.assign(new BroadcastChannel(NAME), {
      onmessage: ({ data }) => this.#refresh(data),
    });
    await this.#readEntries(connection);
    await this.#replayJournals(connection);
    return (this.#connection = connection);
  }

  #close() {
    this.#connection?.close();
    this.#connection = this.#opening = null;
  }

  #refresh(keys) {
    this.#use((connection) => this.#readEntries(connection, keys)).catch(() => {});
  }

  async #readEntries(connection, keys) {
    const reading = keys ? readAll(connection, "entries", keys) : connection.getAll("entries");
    const found = new Map((await reading).filter(Boolean).map((entry) => [entry.key, entry]));
    const changed = [...new Set(keys ?? [...this.#entries.keys(), ...found.keys()])].filter(
      (key) => found.get(key)?.saved_at !== this.#entries.get(key)?.saved_at,
    );
    for (const key of changed) this.#note(key, found.get(key));
    if (changed.length) this.onChange(changed);
  }

  async #write(connection, changes) {
    const transaction = connection.transaction(STORES, "readwrite");
    const [entries, texts] = STORES.map((store) => transaction.objectStore(store));
    const parsed = changes.map(([key, entry, text]) => [key, entry && JSON.parse(entry), text]);
    transaction.done.catch(() => {});
    try {
      for (const [key, entry, text] of parsed) {
        // A request's error is the transaction's too.
        (entry ? texts.put(text, key) : texts.delete(key)).catch(() => {});
        (entry ? entries.put(entry, key) : entries.delete(key)).catch(() => {});
      }
    } catch (error) {
      transaction.abort(); // or it would store the changes that came before
      throw error;
    }
    transaction.commit(); // Left to itself it would wait for the page, which may be closing.
    await transaction.done;
    for (const [key, entry] of parsed) this.#note(key, entry);
    this.#otherTabs.postMessage(parsed.map(([key]) => key));
  }

  #note(key, entry) {
    if (entry) this.#entries.set(key, entry);
    else this.#entries.delete(key);
  }

  // A browser may abort the transactions of a page that closes, but never a write to localStorage.
  #keepJournal(isLeaving = document.hidden) {
    const writes = [...this.#uncommitted].map((changes) => changes.filter(([, entry]) => entry));
    try {
      if (!writes.length) localStorage.removeItem(this.#journal);
      else if (isLeaving) localStorage.setItem(this.#journal, JSON.stringify(writes));
    } catch {
      // It is blocked or full, so the transactions must do.
    }
  }

  async #replayJournals(connection) {
    const isNews = ([key, entry]) =>
      JSON.parse(entry).saved_at > (this.#entries.get(key)?.saved_at ?? 0);
    try {
      for (const name of Object.keys(localStorage).filter((key) => key.startsWith(JOURNAL))) {
        if (name === this.#journal) continue;
        for (const changes of JSON.parse(localStorage.getItem(name))) {
          const news = changes.filter(isNews);
          await this.#write(connection, news);
          this.onChange(news.map(([key]) => key));
        }
        localStorage.removeItem(name);
      }
    } catch {
      // What is left is tried again at the next start.
    }
  }
}

async function readAll(connection, name, keys) {
  const { store, done } = connection.transaction(name);
  return (await Promise.all([done, ...keys.map((key) => store.get(key))])).slice(1);
}

/** Counted in ticks, since a page that was frozen has not been waiting. More items get longer. */
function inTime(work, items = 0) {
  let seconds = PATIENCE_SECONDS + items / 10;
  return new Promise((resolve, reject) => {
    const timer = setInterval(() => --seconds < 0 && reject(), 1000);
    work.then(resolve, reject).finally(() => clearInterval(timer));
  });
}
