import { Idiomorph } from "idiomorph";

const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=button])";

/** Patch the children of #app to match `html`, keeping focus and what is being typed. */
export function draw(html) {
  Idiomorph.morph(document.getElementById("app"), html, {
    morphStyle: "innerHTML",
    // The option also freezes the focused element's children, such as a tapped button's label.
    ignoreActiveValue: document.activeElement?.matches(TEXT_FIELD),
  });
}
