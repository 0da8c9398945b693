// What embed.html shows before it is tapped: the poster, or one card.

import { siteLink } from "./exits.js";
import { loadGame } from "./game.js";
import { gameHeight, postHeight } from "./parent.js";
import { element, readWords, say } from "./words.js";

const CARD_HEIGHT = 420;
const QUOTED_LENGTH = 40;
const root = document.documentElement;
const find = (selector) => document.querySelector(selector);

export async function showPoster(parameters, complaints) {
  readWords(parameters.get("lang"));
  const id = parameters.get("card");
  const card = id && (await fetchCard(id));
  if (card) drawCard(card);
  else drawPoster(parameters);
  find("#full-size").href = siteLink();
  for (const name of id !== null && !card ? [...complaints, "card"] : complaints) {
    complain(say(`bad_${name}`, { value: parameters.get(name).slice(0, QUOTED_LENGTH) }));
  }
  postHeight(card ? () => CARD_HEIGHT : gameHeight);
}

function draw(screen) {
  find("main").dataset.screen = screen;
  find("main").replaceChildren(find(`#${screen}-${root.lang}`).content);
}

function drawPoster(parameters) {
  draw("poster");
  const source = deckSource(parameters.get("deck"));
  if (source) find(".poster-deck").textContent = say("dealt_from", { source });
  if (parameters.has("solo")) find("#play small").textContent = say("solo");
  find("#play").onclick = play;
}

async function play({ currentTarget: button }) {
  button.onclick = null;
  button.ariaBusy = "true";
  try {
    await loadGame();
  } catch {
    find(".notice")?.remove();
    complain(say("no_game"));
    Object.assign(button, { onclick: play, ariaBusy: null });
  }
}

/** A name for the deck, from its address alone: nothing is fetched before the tap. */
function deckSource(address) {
  try {
    const url = new URL(address);
    const path = decodeURIComponent(url.pathname).split("/").pop();
    const title = (url.searchParams.get("title") ?? path).replace(/\.\w{3,4}$|^[^:]+:/g, "");
    return title.replaceAll("_", " ").slice(0, QUOTED_LENGTH) || url.hostname;
  } catch {
    return ""; // the game explains what is wrong with it
  }
}

async function fetchCard(id) {
  if (!/^[\w-]{1,80}$/.test(id)) return null;
  const response = await fetch(`embed/${id.toLowerCase()}.json`).catch(() => null);
  return response?.ok ? response.json().catch(() => null) : null;
}

function drawCard({ faces, picture }) {
  draw("card");
  find(".lone-card").innerHTML = faces[root.lang] + picture;
}

function complain(words) {
  find("main").prepend(element("div", { className: "notice", role: "alert" }, words));
}
