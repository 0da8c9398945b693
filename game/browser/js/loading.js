// The screen that shows until Python draws. Its words are in index.html.

import { draw } from "./draw.js";

const LANGUAGES = ["en", "es"];
const root = document.documentElement;
const loadingScreen = document.getElementById("app").innerHTML;

export function chooseLanguage() {
  const asked = new URLSearchParams(location.search).get("lang") ?? "";
  const wanted = [asked, ...navigator.languages].map((tag) => tag.toLowerCase().split("-")[0]);
  root.lang = wanted.find((language) => LANGUAGES.includes(language)) ?? LANGUAGES[0];
}

/** Offer help if the game has not started. Only a tap retries, so a failure cannot loop. */
export function showFailure() {
  if (root.hasAttribute("data-ready")) return;
  draw(loadingScreen); // Python may have drawn before it failed.
  document.querySelector(".loading").setAttribute("data-failed", "");
  document.addEventListener("click", retry);
}

function retry({ target }) {
  if (target.closest(".loading-retry")) location.reload();
}
