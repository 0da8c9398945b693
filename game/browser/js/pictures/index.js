// Draws the pictures of cards that are not from the boxes. It needs no Python.

const SVG = "http://www.w3.org/2000/svg";
const UNKNOWN = "perspective-dice-six-faces-random";
const files = new Map();
let sprite;

function read(name) {
  if (!files.has(name)) {
    const reading = fetch(new URL(`pictures/${name}.json`, import.meta.url)).then((response) => {
      if (!response.ok) throw new Error(`pictures/${name}.json: HTTP ${response.status}`);
      return response.json();
    });
    reading.catch(() => files.delete(name));
    files.set(name, reading);
  }
  return files.get(name);
}

async function shape(name) {
  const { names, each } = await read("index");
  const place = names.indexOf(name);
  return place < 0 ? shape(UNKNOWN) : (await read(Math.floor(place / each)))[name];
}

async function addToSprite(id) {
  const path = await shape(id.replace(/^i-/, ""));
  if (document.getElementById(id)) return;
  if (!sprite) {
    sprite = document.body.appendChild(document.createElementNS(SVG, "svg"));
    sprite.style.display = "none";
  }
  sprite.insertAdjacentHTML("beforeend", path);
  sprite.lastChild.id = id;
}

// An image that cannot be had gives way to the card's icon. Some wikis refuse one to a request
// that has no referrer, so it is asked for once more with the site's origin, and no more of its URL.
async function settle(image) {
  const isBroken = () => image.complete && !image.naturalWidth;
  image.hidden = isBroken();
  await image.decode().catch(() => {});
  if (isBroken() && image.referrerPolicy !== "origin" && image.src.startsWith("http")) {
    image.referrerPolicy = "origin";
    image.setAttribute("src", image.getAttribute("src"));
    await image.decode().catch(() => {});
  }
  image.hidden = isBroken();
}

/** Fetch whatever the cards on the page lack. Resolves once all that can be drawn is drawn. */
export function supply() {
  const uses = [...document.querySelectorAll(".card-art use")];
  const ids = new Set(uses.map((use) => use.getAttribute("href").slice(1)));
  return Promise.allSettled([
    ...[...ids].filter((id) => !document.getElementById(id)).map(addToSprite),
    ...[...document.querySelectorAll(".card-art img")].map(settle),
  ]);
}
