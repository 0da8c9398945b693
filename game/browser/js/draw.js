import { Idiomorph } from "idiomorph";
import { load } from "./load.js";
import { painted } from "./painted.js";

const FIELD = "input, textarea, select";
const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=button])";
const BUTTON = /<button type="button" id="([^"]+)"[^]*?<\/button>/g;
const parser = document.createElement("template");
let drawnButtons = new Map();
let toBeInert = null;

/** Patch #app to hold the one element in `html`, keeping focus and what is being typed. */
export function draw(html) {
  parser.innerHTML = abridged(html);
  const focused = document.activeElement;
  const app = document.getElementById("app");
  // Chromium lays the half-patched page out when the element that has the focus is removed.
  if (focused?.id && app.contains(focused) && !parser.content.getElementById(focused.id)) {
    focused.blur();
  }
  toBeInert = null;
  Idiomorph.morph(app, parser.content.firstElementChild, {
    morphStyle: "innerHTML",
    callbacks: { beforeNodeMorphed: mayDiffer, beforeAttributeUpdated: isUrgent },
    // The option also freezes the focused element's children, such as a tapped button's label.
    ignoreActiveValue: focused?.matches(TEXT_FIELD),
  });
  supplyPictures();
}

// Most of a page is buttons that are as they were. An empty one stands for each, to spare parsing.
function abridged(html) {
  const before = drawnButtons;
  drawnButtons = new Map();
  return html.replace(BUTTON, (button, id) => {
    drawnButtons.set(id, button);
    const isKept = before.get(id) === button && document.getElementById(id);
    return isKept ? `<button id="${id}" data-kept></button>` : button;
  });
}

// What a field holds is not part of the comparison.
function mayDiffer(old, fresh) {
  if (fresh.hasAttribute?.("data-kept")) return false;
  // An image that had to be asked for with a referrer would otherwise be fetched twice again.
  if (old.src && old.src === fresh.src) fresh.referrerPolicy = old.referrerPolicy;
  return !old.isEqualNode(fresh) || Boolean(old.matches?.(FIELD) || old.querySelector?.(FIELD));
}

// Making the page inert restyles all of it, which need not hold up the sheet that covers it.
function isUrgent(attribute, element, change) {
  if (attribute !== "inert" || change !== "update" || element.inert) return true;
  toBeInert = element;
  painted().then(() => toBeInert?.setAttribute("inert", ""));
  return false;
}

// A deck's own pictures are not in the first sprite.
function supplyPictures() {
  const art = [...document.querySelectorAll("#app .card-art > *")];
  const isDrawn = (it) => document.getElementById(it.firstChild?.getAttribute("href").slice(1));
  if (!art.every(isDrawn)) load("pictures").then((pictures) => pictures.supply(), () => {});
}
