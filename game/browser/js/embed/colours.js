// Shades of an accent that keep every word at WCAG's AA contrast. A colour is [red, green, blue].

const AA = 4.5;
const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
// Greys that are a harder background than any surface of that theme in styles/core/theme.css
const LIGHTEST_DARK = [62, 62, 62];
const DARKEST_LIGHT = [218, 218, 218];

function luminance(colour) {
  const [red, green, blue] = colour
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...pair) {
  const levels = pair.map((colour) => luminance(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

const mix = (from, to, share) => from.map((part, at) => Math.round(part + (to[at] - part) * share));
const hex = (colour) => `#${colour.map((part) => part.toString(16).padStart(2, "0")).join("")}`;

function readableOn(surface, accent, towards) {
  let share = 0;
  while (contrast(mix(accent, towards, share), surface) < AA) share += 0.02;
  return mix(accent, towards, share);
}

/** The custom properties that dress the game in this accent. */
export function accentTokens(accent) {
  const pale = contrast(accent, BLACK) >= contrast(accent, WHITE);
  return {
    "--accent-on-dark": hex(readableOn(LIGHTEST_DARK, accent, WHITE)),
    "--accent-on-light": hex(readableOn(DARKEST_LIGHT, accent, BLACK)),
    "--fill": hex(accent),
    // Lighting a button would wash out white words.
    "--fill-lit": hex(mix(accent, WHITE, pale ? 0.2 : 0)),
    "--fill-hover": pale ? "1.15" : "1",
    "--fill-edge": hex(mix(accent, BLACK, 0.3)),
    "--fill-rim": "var(--gold)",
    "--on-fill": hex(pale ? BLACK : WHITE),
    "--halo": `${hex(accent)}88`,
  };
}
