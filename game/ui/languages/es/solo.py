"""Bots, solo play and the coach."""

from game.ui.languages.entries import Entries

WORDS: Entries = {
    "home.solo": "Jugar en solitario",
    "event.quipped": "{seat}: «{text}»",
}
