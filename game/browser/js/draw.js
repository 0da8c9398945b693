import { Idiomorph } from "idiomorph";
import { load } from "./load.js";

const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=button])";

/** Patch the children of #app to match `html`, keeping focus and what is being typed. */
export function draw(html) {
  Idiomorph.morph(document.getElementById("app"), html, {
    morphStyle: "innerHTML",
    // The option also freezes the focused element's children, such as a tapped button's label.
    ignoreActiveValue: document.activeElement?.matches(TEXT_FIELD),
  });
  supplyPictures();
}

// A deck's own pictures are not in the first sprite.
function supplyPictures() {
  const art = [...document.querySelectorAll("#app .card-art > *")];
  const isDrawn = (it) => document.getElementById(it.firstChild?.getAttribute("href").slice(1));
  if (!art.every(isDrawn)) load("pictures").then((pictures) => pictures.supply(), () => {});
}
