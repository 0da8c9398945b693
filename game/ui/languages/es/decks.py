"""Browsing, making, importing and printing decks."""

from game.ui.languages.entries import Entries

WORDS: Entries = {
    "home.cards": "Cartas",
}
