// The cards that the poster shows: a box's by its id, or a deck's own from `show=`.

import { element } from "./words.js";

const MOST_SHOWN = 3;
const NAME = /^[\w-]{1,80}$/;
// Any other letter would fetch two more fonts, for which the poster has no room.
const IN_OUR_FONTS = /^[\0-\xff\u2010-\u201f\u2026]*$/;
const root = document.documentElement;

async function fetchText(path) {
  const response = await fetch(`embed/${path}`).catch(() => null);
  return response?.ok ? response.text().catch(() => null) : null;
}

/** Null if there is no such card. */
export async function boxCard(id) {
  try {
    const faces = NAME.test(id) && JSON.parse(await fetchText(`${id.toLowerCase()}.json`));
    return element("div", { innerHTML: faces[root.lang] }).firstElementChild;
  } catch {
    return null;
  }
}

/** What game/ui/embed/showing.py packed. Null if it is damaged. */
export async function ownCards(packed, { withImages }) {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
    const { name, cards } = JSON.parse(new TextDecoder().decode(bytes));
    const drawn = cards.slice(0, MOST_SHOWN).map((card) => ownCard(card, withImages));
    return drawn.length ? { name: inLanguage(name), cards: await Promise.all(drawn) } : null;
  } catch {
    return null;
  }
}

async function ownCard({ type, icon, title, text, size, image }, withImage) {
  const card = await boxCard(`blank-${type}`);
  card.querySelector(".card-title").textContent = inLanguage(title);
  card.querySelector(".card-text").textContent = inLanguage(text);
  card.classList.toggle("other-letters", !fitsOurFonts(card.textContent));
  if (size?.startsWith("word")) card.classList.add(size);
  if (icon && NAME.test(icon) && (await fetchIcon(icon))) {
    card.querySelector(".card-art use").setAttribute("href", `#i-${icon}`);
  }
  if (withImage && /^https?:/.test(image)) {
    const picture = element("img", { referrerPolicy: "no-referrer", alt: "", src: image });
    picture.onerror = () => {
      // Some wikis serve a picture only to a page that says where it is.
      if (picture.referrerPolicy === "origin") picture.remove();
      else Object.assign(picture, { referrerPolicy: "origin", src: image });
    };
    card.querySelector(".card-art").prepend(picture);
  }
  return card;
}

export const fitsOurFonts = (words) => IN_OUR_FONTS.test(words);
const inLanguage = (text) => String(text?.[root.lang] ?? text?.en ?? text ?? "");
const icons = new Map();

function fetchIcon(name) {
  const add = (sprite) => {
    if (sprite) document.body.insertAdjacentHTML("beforeend", sprite);
    return Boolean(sprite);
  };
  if (!icons.has(name)) icons.set(name, fetchText(`${name}.svg`).then(add));
  return icons.get(name);
}

export function fetchIconsOf(part) {
  for (const use of part.querySelectorAll(".card use")) {
    fetchIcon(use.getAttribute("href").replace("#i-", ""));
  }
}
