// The first screens while Python loads. What the player does is noted for it to replay.

import { draw } from "../draw.js";
import { release } from "../release.js";
import { EarlySetup, firstParty } from "./setup.js";
import { linkToHost } from "./invite.js";
import { asked, isInvited, languageAsked, savedParty, screenAsked } from "./preferences.js";

const root = document.documentElement;
const PLACES = { play: "#setup", back: "" };

export class EarlyPage {
  constructor() {
    // `waiting` is a tap that leads beyond these screens. Of several, the last is the one meant.
    const party = firstParty(savedParty());
    const fresh = { steps: [], bots: 0, party, language: "", waiting: "" };
    this.notes = history.state?.release === release.id ? history.state.notes : fresh;
    this.screen = screenAsked();
    root.lang = this.notes.language || languageAsked();
  }

  show() {
    this.setup = new EarlySetup(this.notes.party, root.lang);
    this.listeners = {
      click: ({ target }) => this.tap(target.closest("#app button")),
      input: ({ target }) => this.type(target),
      keydown: (event) => this.key(event),
      popstate: () => this.arrive(screenAsked()),
    };
    for (const entry of Object.entries(this.listeners)) addEventListener(...entry);
    this.draw();
    if (isInvited() && asked("name") !== null) linkToHost();
  }

  /** Stop answering, and return the notes as game/ui/app/replay.py reads them. */
  handOver() {
    for (const entry of Object.entries(this.listeners)) removeEventListener(...entry);
    // Python keeps the draft from now on, so no entry's notes may be replayed a second time.
    const forget = () => history.state?.notes && history.replaceState(null, "");
    addEventListener("popstate", forget);
    forget();
    const { bots, language, waiting } = this.notes;
    // Only Python can name a bot, so they come last and take the seats that are still empty.
    const steps = [...this.notes.steps, ...Array(bots).fill(["tap", "add-bot"])];
    return JSON.stringify({ screen: this.screen, steps, language, waiting });
  }

  reload() {
    this.keep(this.notes);
    location.reload();
  }

  /** The notes ride through a reload in the tab's history, which needs no storage. */
  keep(notes = { ...this.notes, waiting: "" }) {
    try {
      history.replaceState({ release: release.id, notes }, "");
    } catch {
      // A sandboxed frame may not, and Safari limits how often.
    }
  }

  tap(button) {
    if (!button) return;
    const { id } = button;
    if (id in PLACES && this.screen !== "join") return this.go(PLACES[id]);
    if (id.startsWith("language-")) {
      this.notes.language = root.lang = id.split("-")[1];
      return this.draw();
    }
    const focus = this.screen === "setup" && this.setup.tap(button);
    if (focus) this.notes.steps.push(["tap", id]);
    else if (id === "add-bot") this.notes.bots++;
    else this.notes.waiting = id;
    if (this.screen === "setup") this.keep();
    if (this.screen === "join" && id !== "back") linkToHost();
    this.draw(focus);
  }

  type({ id, value }) {
    if (this.screen === "join") linkToHost();
    else this.setup.type(id, value);
    const { steps } = this.notes;
    const [kind, control] = steps[steps.length - 1] ?? [];
    if (kind === "type" && control === id) steps.pop();
    steps.push(["type", id, value]);
    this.keep();
  }

  key(event) {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
    event.preventDefault(); // or the same press would click whatever is focused next
    if (this.screen === "join") return this.tap(document.getElementById("enter"));
    this.notes.steps.push(["enter", event.target.id]);
    this.draw(this.setup.enter(event.target.id));
    this.keep();
  }

  go(place) {
    try {
      history.pushState(null, "", location.pathname + location.search + place);
    } catch {
      // A sandboxed frame may not change its URL.
    }
    this.arrive(place ? "setup" : "home");
  }

  arrive(screen) {
    this.screen = screen;
    this.notes.waiting = "";
    this.draw();
  }

  draw(focus) {
    const template = document.getElementById(`early-${root.lang}-${this.screen}`);
    const copy = (template ?? document.getElementById("early-waiting")).content.cloneNode(true);
    if (this.screen === "setup") this.setup.fill(copy, root.lang);
    const typed = this.screen === "join" && this.notes.steps[0];
    if (typed) copy.getElementById("name").setAttribute("value", typed[2]);
    const busy = [this.notes.waiting, this.notes.bots && "add-bot"].filter(Boolean);
    for (const id of busy) copy.getElementById(id)?.setAttribute("aria-busy", "true");
    document.getElementById("loading").dataset.over = this.notes.waiting ? "waiting" : this.screen;
    // Focus moves first as well, since a field keeps its text for as long as it has the focus.
    document.getElementById(focus)?.focus();
    draw(copy.firstElementChild.outerHTML);
    document.getElementById(focus)?.focus();
  }
}
