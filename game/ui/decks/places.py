"""Where the deck screens are. A deck is named by its id, and a box by its colour."""

from game.ui.core.address import DECKS

IMPORT = f"{DECKS}/import"
SHARED = f"{DECKS}/shared="
PRINT = "print"
CARD = "card="


def deck_place(deck_id: str, *parts: str) -> str:
    return "/".join((DECKS, deck_id, *parts))
