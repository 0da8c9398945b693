// The bundle scanner.js. A <qr-camera> has the camera for just as long as it is on a visible page.

import QrScanner from "qr-scanner";

const PAUSE_MS = 150;
const SHORT_SIDE = 720;
const VIDEO = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } };
const FAILURES = { NotAllowedError: "refused", SecurityError: "refused", NotFoundError: "missing" };

let engine;

/** `onState` gets the values of `Camera` in game/ui/core/ports/pairing.py. */
export function defineCamera(onState, onText) {
  class QrCamera extends HTMLElement {
    #video = document.createElement("video");
    #stay = null; // aborted when the camera is to be let go

    constructor() {
      super();
      Object.assign(this.#video, { muted: true, playsInline: true });
      this.#video.style.cssText = "display:block;width:100%;height:100%;object-fit:cover";
      // In the shadow, where a redraw of the page leaves it alone.
      this.attachShadow({ mode: "open" }).append(this.#video);
    }

    connectedCallback() {
      document.addEventListener("visibilitychange", this.#follow);
      queueMicrotask(this.#follow);
    }

    disconnectedCallback() {
      document.removeEventListener("visibilitychange", this.#follow);
      queueMicrotask(this.#follow); // by when a redraw that only moved it has put it back
    }

    #follow = () => {
      if (this.isConnected && !document.hidden) {
        if (!this.#stay) this.#run((this.#stay = new AbortController()).signal);
      } else {
        this.#stay?.abort();
        this.#stay = null;
      }
    };

    async #run(signal) {
      const report = (state) => signal.aborted || onState(state);
      report("asking");
      try {
        await film(this.#video, signal, () => report("busy"));
      } catch (error) {
        report(navigator.mediaDevices ? (FAILURES[error.name] ?? "busy") : "missing");
        return;
      }
      report("on");
      await scan(this.#video, signal, onText);
    }
  }
  customElements.define("qr-camera", QrCamera);
}

async function film(video, signal, onLost) {
  const stream = await navigator.mediaDevices.getUserMedia({ video: VIDEO });
  const [track] = stream.getVideoTracks();
  if (signal.aborted) return track.stop();
  signal.addEventListener("abort", () => track.stop());
  track.onended = onLost;
  // A camera that faces its user is aimed more easily as a mirror.
  video.style.scale = track.getSettings().facingMode === "environment" ? "" : "-1 1";
  video.srcObject = stream;
  await video.play();
}

/** A code that stays in view is reported once. */
async function scan(video, signal, onText) {
  const canvas = document.createElement("canvas");
  let last = "";
  while (!signal.aborted) {
    engine ??= QrScanner.createQrEngine();
    const options = { qrEngine: engine, canvas, scanRegion: wholeFrame(video) };
    // It rejects whenever a frame holds no code.
    const found = await QrScanner.scanImage(video, options).catch(() => null);
    if (found?.data && found.data !== last && !signal.aborted) onText((last = found.data));
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}

function wholeFrame({ videoWidth: width, videoHeight: height }) {
  const scale = Math.min(1, SHORT_SIDE / Math.min(width, height));
  const [downScaledWidth, downScaledHeight] = [width, height].map((n) => Math.round(n * scale));
  return { width, height, downScaledWidth, downScaledHeight };
}
