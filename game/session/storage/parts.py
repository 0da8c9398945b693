"""Taking out of a document what it shares with others, and putting that back.

This works on the text, so even a damaged document comes back byte for byte. Inside a JSON string
every quote is escaped, so nothing that a person typed can match these patterns.
"""

import re
from dataclasses import replace
from hashlib import blake2b
from typing import TypeVar

from game.decks.custom import CustomDeck
from game.decks.images import RASTER, REFERENCE, is_safe_image, reference_to
from game.model.cards import Deck
from game.session.storage.store import Store

D = TypeVar("D", Deck, CustomDeck)

_IMAGE = re.compile(f'(?<="image":"){RASTER.pattern}(?=")')
_PICTURE = re.compile(f'(?<="image":"){REFERENCE.pattern}(?=")')
_CARDS = re.compile(r'(?<=,"deck":)"(cards:[0-9a-f]{32})"')
_BEFORE_DECK = ',"deck":'


def digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=16).hexdigest()


def parts_named_in(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*_CARDS.findall(text), *_PICTURE.findall(text))))


def stage_picture(store: Store, image: str) -> str:
    """Returns what a card should hold in its place."""
    if not (image.startswith("data:") and is_safe_image(image)):
        return image
    store.stage(key := reference_to(image), image)
    return key


def with_pictures_apart(store: Store, deck: D) -> D:
    cards = (
        replace(card, image=stage_picture(store, card.image)) if card.image else card
        for card in deck.excuses
    )
    return replace(deck, excuses=tuple(cards))


def pictures_of(deck: Deck | CustomDeck) -> list[str]:
    """One for each card that has one."""
    return [card.image for card in deck.excuses if REFERENCE.fullmatch(card.image)]


def without_pictures(store: Store, text: str) -> str:
    return _IMAGE.sub(lambda image: stage_picture(store, image[0]), text)


def with_pictures(store: Store, text: str) -> str:
    """For a document that leaves the device. Raises `NotLoaded`."""
    pictures = store.read_all(_PICTURE.findall(text))
    return _PICTURE.sub(lambda key: pictures.get(key[0], ""), text)


class CardsRemover:
    """Takes the dealt deck off the end of a save. From one move to the next it is the same."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._last: tuple[str, str, tuple[str, ...]] = ("", "", ())

    def __call__(self, text: str) -> str:
        before, found, _ = text.rpartition(_BEFORE_DECK + '{"excuses":')
        start, end = len(before) + len(_BEFORE_DECK), text.rfind("]}") + 2
        if not found or end < start:
            return text
        if (cards := text[start:end]) != self._last[0]:
            self._last = cards, f"cards:{digest(cards)}", parts_named_in(cards)
        _, key, pictures = self._last
        self._store.stage(key, cards, pictures)
        return f'{text[:start]}"{key}"{text[end:]}'


def with_cards(store: Store, text: str) -> str:
    """Raises `NotLoaded`."""
    return _CARDS.sub(lambda found: store.read(found[1]) or found[0], text)
