"""Bots, solo play and the coach."""

from game.ui.languages.entries import Entries

WORDS: Entries = {
    "home.solo": "Play solo",
    "home.solo_overlord": "as Overlord",
    "event.quipped": "{seat}: “{text}”",
}
