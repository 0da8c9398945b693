import { Idiomorph } from "idiomorph";
import { load } from "./load.js";

const FIELD = "input, textarea, select";
const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=button])";
const parser = document.createElement("template");

/** Patch #app to hold the one element in `html`, keeping focus and what is being typed. */
export function draw(html) {
  parser.innerHTML = html;
  Idiomorph.morph(document.getElementById("app"), parser.content.firstElementChild, {
    morphStyle: "innerHTML",
    callbacks: { beforeNodeMorphed: mayDiffer },
    // The option also freezes the focused element's children, such as a tapped button's label.
    ignoreActiveValue: document.activeElement?.matches(TEXT_FIELD),
  });
  supplyPictures();
}

// Most of a page is as it was. What a field holds is not part of the comparison.
function mayDiffer(old, fresh) {
  return !old.isEqualNode(fresh) || Boolean(old.matches?.(FIELD) || old.querySelector?.(FIELD));
}

// A deck's own pictures are not in the first sprite.
function supplyPictures() {
  const art = [...document.querySelectorAll("#app .card-art > *")];
  const isDrawn = (it) => document.getElementById(it.firstChild?.getAttribute("href").slice(1));
  if (!art.every(isDrawn)) load("pictures").then((pictures) => pictures.supply(), () => {});
}
