"""A deck must stay one that its own file could bring back."""

from game.decks.custom import CustomDeck
from game.decks.limits import MAX_BYTES, MAX_CARDS, MAX_MISSIONS, MAX_PICTURE_BYTES, MEGABYTE
from game.decks.writing import to_json
from game.session.storage.parts import pictures_of, with_pictures_apart
from game.session.storage.store import Store
from game.ui.core.frame import Notice


def excess(store: Store, deck: CustomDeck) -> Notice | None:
    if len(deck.excuses) > MAX_CARDS:
        return Notice("decks.full", {"count": MAX_CARDS})
    if len(deck.missions) > MAX_MISSIONS:
        return Notice("decks.missions.full", {"count": MAX_MISSIONS})
    deck = with_pictures_apart(store, deck)
    if sum(store.size([key]) for key in pictures_of(deck)) > MAX_PICTURE_BYTES:
        return Notice("decks.heavy", {"megabytes": MAX_PICTURE_BYTES // MEGABYTE})
    if len(to_json(deck).encode()) > MAX_BYTES:
        return Notice("decks.wordy", {"megabytes": MAX_BYTES // MEGABYTE})
    return None
