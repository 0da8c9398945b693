// Stand-ins that keep WebKit's rules: sound starts, and speech is first allowed, only in a tap.
// They are stricter than WebKit, which gives sound a few seconds more.

window.heard = { notes: 0, queued: 0, lines: [] };
const isInTap = () => event?.isTrusted && ["click", "touchend", "keydown"].includes(event.type);

window.AudioContext = class extends AudioContext {
  #state = "suspended";
  #waiting = [];

  constructor() {
    super();
    window.interrupt = () => (this.#state = "interrupted");
  }

  get state() {
    return this.#state;
  }

  resume() {
    if (isInTap()) {
      setTimeout(() => {
        this.#state = "running";
        for (const resolve of this.#waiting.splice(0)) resolve();
      });
    }
    return new Promise((resolve) => this.#waiting.push(resolve));
  }
};

OscillatorNode.prototype.start = function () {
  if (this.context instanceof OfflineAudioContext) return; // the music is being rendered, in silence
  heard[this.context.state === "running" ? "notes" : "queued"]++;
};
OscillatorNode.prototype.stop = () => {};

let maySpeak = false;
SpeechSynthesis.prototype.speak = ({ text }) => {
  maySpeak ||= isInTap();
  if (maySpeak && text) heard.lines.push(text);
};
