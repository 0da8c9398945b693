// What the URL, the saved settings and the browser ask for, read as Python will read them.

import { release } from "../release.js";

// With any of these, the first screen is not the home page.
const STARTERS = ["players", "solo", "host", "room", "deck"];

export function asked(name) {
  const inPlace = new URLSearchParams(location.hash.slice(1).replace("?", "&")).get(name);
  return inPlace ?? new URLSearchParams(location.search).get(name);
}

/** An invite that this device has not yet been in, which alone would have `me`. */
export function isInvited() {
  const isPlain = ["me", "pair", "deck"].every((name) => asked(name) === null);
  return isPlain && /^[0-9a-f]{32}$/.test(asked("room"));
}

export function screenAsked() {
  // Somebody who has given a name before may have a seat there already, and Python starts soon.
  if (isInvited() && asked("name") === null && !savedSettings().name) return "join";
  if (STARTERS.some((name) => asked(name) !== null)) return "waiting";
  return { "": "home", "#setup": "setup" }[location.hash] ?? "waiting";
}

function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(`yes-your-darkness:${key}`)) ?? {};
  } catch {
    return {}; // Python will explain blocked or damaged storage.
  }
}

export const savedSettings = () => stored("settings");

export function savedParty() {
  const draft = stored("draft:setup");
  return (draft.format === 1 && draft.value) || savedSettings().party;
}

export function languageAsked() {
  const wanted = [asked("lang"), savedSettings().language, ...(navigator.languages ?? [])];
  const codes = wanted.map((tag) => String(tag).toLowerCase().split("-")[0]);
  return codes.find((code) => release.languages.includes(code)) ?? release.languages[0];
}
