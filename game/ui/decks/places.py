"""Where the deck screens are. A deck is named by its id, and a box by its colour."""

from game.ui.core.address import DECKS

IMPORT = f"{DECKS}/import"
SHARED = f"{DECKS}/shared="
PRINT = "print"
PHOTOS = "photos"
INTO = "import"
CARD = "card="


def deck_place(deck_id: str, *parts: str) -> str:
    return "/".join((DECKS, deck_id, *parts))


def importing_into(place: str) -> str:
    """The id of the deck whose importer this is, if it is one's."""
    _, deck_id, *_ = *place.split("/"), ""
    return deck_id if place == deck_place(deck_id, INTO) else ""
