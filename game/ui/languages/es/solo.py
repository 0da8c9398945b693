"""Bots, solo play and the coach."""

from game.ui.languages.entries import Entries

WORDS: Entries = {
    "home.solo": "Jugar en solitario",
    "home.solo_overlord": "en el trono",
    "event.quipped": "{seat}: «{text}»",
}
