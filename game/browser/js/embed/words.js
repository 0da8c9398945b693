// The build copies these words from the game's catalogues into embed.html.

let catalogues;

export function readWords(asked) {
  catalogues = JSON.parse(document.getElementById("words").textContent);
  const wanted = [asked ?? "", ...navigator.languages].map((tag) => tag.toLowerCase().split("-")[0]);
  const spoken = Object.keys(catalogues);
  document.documentElement.lang = wanted.find((code) => spoken.includes(code)) ?? spoken[0];
}

export function say(key, values) {
  return catalogues[document.documentElement.lang][key].replace(/{(\w+)}/g, (_, n) => values[n]);
}

/** Strings among the children become text, never markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
