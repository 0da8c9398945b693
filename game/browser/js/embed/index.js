// The script of embed.html. It is loaded as a classic script, which a sandboxed frame may fetch
// from any server, so it must export nothing.

import { unlockSoundOnTaps } from "../sound.js";
import { offerWaysOut, openTab } from "./exits.js";
import { post } from "./parent.js";
import { showPoster } from "./poster.js";
import { applyTheme } from "./theme.js";

const parameters = readParameters();
const complaints = applyTheme(parameters);

/** In `accent=#c33&lang=es`, a browser takes all that follows the # for the fragment. */
function readParameters() {
  if (/[?&]accent=$/.test(location.search) && location.hash) {
    history.replaceState(null, "", location.search + location.hash.slice(1));
  }
  return new URLSearchParams(location.search);
}

globalThis.darknessFrame = { post, openTab };
offerWaysOut();
unlockSoundOnTaps();
addEventListener("DOMContentLoaded", () => showPoster(parameters, complaints));
