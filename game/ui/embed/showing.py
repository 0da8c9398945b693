"""A deck's own cards, packed into an address for the poster to show with no Python."""

import json
from base64 import urlsafe_b64encode
from collections.abc import Sequence
from itertools import zip_longest

from game.decks.images import is_safe_address
from game.model.cards import CardType, Excuse, Text
from game.ui.widgets.cards import size_class

_ON_THE_POSTER = 3


def for_the_poster(cards: Sequence[Excuse]) -> list[Excuse]:
    """Of as many types as there are, and with a line of text where any has one."""
    best = sorted(cards, key=lambda card: (not card.text["en"], bool(_size(card))))
    piles = ([card for card in best if card.type is kind] for kind in CardType)
    return [card for turn in zip_longest(*piles) for card in turn if card][:_ON_THE_POSTER]


def packed(name: str, cards: Sequence[Excuse], *, with_images: bool = False) -> str:
    """The value of `show=`. js/embed/cards.js reads it."""
    shown = {"name": name, "cards": [_face(card, with_images) for card in cards]}
    data = json.dumps(shown, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    return urlsafe_b64encode(data).decode().rstrip("=")


def _face(card: Excuse, with_image: bool) -> dict[str, object]:
    face = {
        "type": card.type,
        "icon": card.icon,
        "title": _once(card.title),
        "text": _once(card.text),
        "size": _size(card),
        "image": card.image if with_image and is_safe_address(card.image) else "",
    }
    return {key: value for key, value in face.items() if value}


def _once(text: Text) -> Text | str:
    return text["en"] if len(set(text.values())) == 1 else dict(text)


def _size(card: Excuse) -> str:
    title, text = (max(words.values(), key=len) for words in (card.title, card.text))
    return size_class(title, text).strip()
