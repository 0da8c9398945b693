"""Installing, updates and playing offline."""

from game.ui.languages.entries import Entries

WORDS: Entries = {}
