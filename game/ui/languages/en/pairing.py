"""Linking phones with no internet."""

from game.ui.languages.entries import Entries

WORDS: Entries = {}
