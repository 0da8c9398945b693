import { accentTokens } from "./colours.js";

const THEMES = ["dark", "light"];
const root = document.documentElement;

/** Any solid colour that CSS knows, or hex digits with no #. Null for anything else. */
function readColour(text) {
  const pen = document.createElement("canvas").getContext("2d");
  pen.fillStyle = "transparent"; // which stays if the next line is no colour
  pen.fillStyle = /^[0-9a-f]+$/i.test(text) ? `#${text}` : text;
  const parts = /^#(..)(..)(..)$/.exec(pen.fillStyle);
  return parts && parts.slice(1).map((part) => parseInt(part, 16));
}

/** Returns the names of the parameters whose values could not be used. */
export function applyTheme(parameters) {
  const theme = parameters.get("theme")?.trim().toLowerCase() || THEMES[0];
  const asked = parameters.get("accent")?.trim();
  const accent = asked && readColour(asked);
  root.dataset.theme = THEMES.includes(theme) ? theme : THEMES[0];
  for (const token of Object.entries(accent ? accentTokens(accent) : {})) {
    root.style.setProperty(...token);
  }
  return [!THEMES.includes(theme) && "theme", asked && !accent && "accent"].filter(Boolean);
}
