"""The chronicle and the evening's tally."""

from game.ui.languages.entries import Entries

WORDS: Entries = {
    "home.chronicles": "Chronicles",
}
