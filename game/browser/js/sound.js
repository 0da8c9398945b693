// WebKit lets sound and speech start only in a tap. The first taps come before Python, and a
// guest's first sound may come minutes after the last.

const GESTURES = ["click", "touchend", "keydown"];
// A sound that cannot start by then is dropped, or it would burst out at some later tap.
const LATEST_MS = 500;
// The poster's script and the game's each have a copy of this module.
const shared = (globalThis.darknessSound ??= {});

export function unlockSoundOnTaps() {
  for (const type of GESTURES) addEventListener(type, unlock, { capture: true, passive: true });
}

// At every tap, since a call or a locked screen interrupts the sound again.
function unlock({ isTrusted }) {
  // The end of a scroll is a touchend too.
  if (!isTrusted || navigator.userActivation?.isActive === false) return;
  resume();
  // Firefox needs none of this, and on Linux may answer it with a warning.
  if (shared.hasSpoken || !navigator.userAgent.includes("AppleWebKit")) return;
  shared.hasSpoken = true;
  globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
}

async function resume() {
  try {
    shared.context ??= new AudioContext();
    if (shared.context.state !== "running") await shared.context.resume();
  } catch {
    // A browser may lack sound or refuse it, and the game needs none.
  }
}

/** Resolves to the AudioContext if it is running, or to nothing. */
export async function runningAudio() {
  if (!shared.context) return;
  await Promise.race([resume(), new Promise((resolve) => setTimeout(resolve, LATEST_MS))]);
  if (shared.context.state === "running") return shared.context;
}
