// What embed.html shows before it is tapped: the poster, or one card.

import { boxCard, fetchIconsOf, fitsOurFonts, ownCards } from "./cards.js";
import { siteLink } from "./exits.js";
import { loadGame } from "./game.js";
import { gameHeight, postHeight } from "./parent.js";
import { element, readWords, say } from "./words.js";

const CARD_HEIGHT = 420;
const QUOTED_LENGTH = 40;
const OWN_CARD = "own";
const root = document.documentElement;
const find = (selector) => document.querySelector(selector);

export async function showPoster(parameters, complaints) {
  readWords(parameters.get("lang"));
  const [id, packed] = [parameters.get("card"), parameters.get("show")];
  const own = packed && (await ownCards(packed, { withImages: id === OWN_CARD }));
  const card = id === OWN_CARD ? own?.cards?.[0] : id && (await boxCard(id));
  if (card) drawCard(card);
  else drawPoster(parameters, own);
  fetchIconsOf(find("main"));
  find("#full-size").href = siteLink();
  // A snippet made while its deck could not be read has no card of its own, and offers the game.
  const isMissing = id !== null && id !== OWN_CARD && !card;
  const unused = (packed && !own && "show") || (isMissing && "card");
  for (const name of unused ? [...complaints, unused] : complaints) {
    complain(say(`bad_${name}`, { value: parameters.get(name).slice(0, QUOTED_LENGTH) }));
  }
  postHeight(card ? () => CARD_HEIGHT : gameHeight);
}

function draw(screen) {
  find("main").dataset.screen = screen;
  find("main").replaceChildren(find(`#${screen}-${root.lang}`).content);
}

function drawPoster(parameters, own) {
  draw("poster");
  // The middle of the fan comes first. The box's cards stay where a deck has too few.
  const places = [1, 0, 2].map((at) => find(".poster-fan").children[at]);
  if (own) own.cards.forEach((card, at) => places[at].replaceWith(card));
  const source = own?.name || deckSource(parameters.get("deck"));
  if (source) find(".poster-deck").textContent = say("dealt_from", { source });
  find(".poster-deck").classList.toggle("other-letters", !fitsOurFonts(source));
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
    const title = (url.searchParams.get("title") ?? path).replace(/\.\w{3,4}$|^[^:]+:(?![ _])/g, "");
    return title.replaceAll("_", " ").slice(0, QUOTED_LENGTH) || url.hostname;
  } catch {
    return ""; // the game explains what is wrong with it
  }
}

function drawCard(card) {
  draw("card");
  find(".lone-card").append(card);
}

function complain(words) {
  find("main").prepend(element("div", { className: "notice", role: "alert" }, words));
}
