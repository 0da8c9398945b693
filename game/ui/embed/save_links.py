"""A saved game, packed small enough to travel in a link's fragment."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.decks.packing import deflate, inflate
from game.model.cards import Deck
from game.session.codec import Malformed, encode, parse
from game.session.documents import Document, Migration, current_format, open_document

MIGRATIONS: tuple[Migration, ...] = ()
MAX_PACKED = 500_000  # characters; Firefox takes an address of twice that
MAX_UNPACKED = 5_000_000  # bytes, about all that a browser would store


class TooBig(Exception):
    pass


@dataclass(frozen=True)
class SaveLink:
    save: str
    is_room: bool = False


def pack(save_link: SaveLink, boxes: Deck) -> str:
    """Both ends have the boxes, so their cards travel as ids."""
    known, save = _by_id(boxes), parse(save_link.save)
    _change_cards(save, lambda pile, c: c["id"] if known.get((pile, c["id"])) == c else c)
    document = {"format": current_format(MIGRATIONS), "room": save_link.is_room, "save": save}
    data = json.dumps(document, separators=(",", ":")).encode()
    packed = deflate(data)
    if len(data) > MAX_UNPACKED or len(packed) > MAX_PACKED:
        raise TooBig
    return packed


def unpack(packed: str, boxes: Deck) -> SaveLink:
    """The save inside is as doubtful as any other, and is checked when it is opened."""
    document, known = open_document(_inflate(packed), MIGRATIONS), _by_id(boxes)

    def card(pile: str, entry: Any) -> Any:
        if not isinstance(entry, str):
            return entry
        if (pile, entry) not in known:
            raise Malformed("card")
        return known.pop((pile, entry))  # once each, or a short link could make a huge deck

    save = document.get("save")
    _change_cards(save, card)
    return SaveLink(json.dumps(save, separators=(",", ":")), document.get("room") is True)


def _inflate(packed: str) -> str:
    if len(packed) > MAX_PACKED:
        raise TooBig
    if (data := inflate(packed, MAX_UNPACKED)) is None:
        raise Malformed("link")
    if len(data) > MAX_UNPACKED:
        raise TooBig
    return data.decode(errors="replace")


def _by_id(boxes: Deck) -> dict[tuple[str, str], Document]:
    return {(pile, c["id"]): c for pile, cards in encode(boxes, Deck).items() for c in cards}


def _change_cards(save: Any, change: Callable[[str, Any], Any]) -> None:
    """A room's record holds its game one level down."""
    game = save.get("game", save) if isinstance(save, dict) else None
    deck = game.get("deck") if isinstance(game, dict) else None
    for pile, cards in deck.items() if isinstance(deck, dict) else ():
        if isinstance(cards, list):
            cards[:] = [change(pile, card) for card in cards]
