// Turns the poster into the game. The document stays, and with it the theme, the focus and the
// browser's leave to make a sound. A reload brings the poster back.

import { isolateFromPage } from "./isolation.js";
import { element } from "./words.js";

const POLICY = 'meta[http-equiv="Content-Security-Policy"]';

export async function loadGame() {
  const response = await fetch("index.html", { cache: "no-cache" });
  if (!response.ok) throw new Error(`index.html: HTTP ${response.status}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const scripts = [...page.querySelectorAll("script[src]")];
  const posterStyles = document.querySelector("link[rel=stylesheet]");

  adoptPolicy(page.querySelector(POLICY).content);
  await Promise.all([...page.querySelectorAll("link[rel=stylesheet]")].map(addStyles));
  posterStyles.remove();
  isolateFromPage();
  for (const unwanted of [...scripts, ...page.querySelectorAll("noscript")]) unwanted.remove();
  document.head.append(page.getElementById("release"));
  document.body.replaceChildren(...page.body.childNodes);
  document.head.append(...scripts.map(copyOf)); // a script that DOMParser made never runs
}

/** In a sandbox WebKit takes 'self' to match nothing, so the site is also named outright. */
function adoptPolicy(policy) {
  const content = policy
    .replaceAll("'self'", `'self' ${location.protocol}//${location.host}`)
    .replace("connect-src", "connect-src blob:"); // to show a file that could not be downloaded
  document.head.append(element("meta", { httpEquiv: "Content-Security-Policy", content }));
}

function copyOf({ localName, attributes }) {
  const copy = element(localName, {});
  for (const { name, value } of attributes) copy.setAttribute(name, value);
  return copy;
}

function addStyles(link) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(copyOf(link), { onload, onerror }));
  });
}
