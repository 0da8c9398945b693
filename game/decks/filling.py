"""Chooses the type and picture that a card lacks. The same cards always get the same."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.decks.pictures.matching import Noun, icon_for, noun_in, stock, type_of_icon
from game.model.cards import PLAIN_TYPES, CardType, Excuse, Text

# As in the boxes.
CARDS_PER_WILD = 11


@dataclass(frozen=True)
class Look:
    """A card's title, and whatever is already known of how it looks."""

    title: Text
    type: CardType | None
    icon: str


def filled_in(looks: Sequence[Look], others: Sequence[Excuse] = ()) -> list[tuple[CardType, str]]:
    """Titles that suggest no type even the types out, since scored play calls for each in turn."""
    nouns = [None if look.type and look.icon else _noun(look.title) for look in looks]
    suggested = [_suggested_type(look, noun) for look, noun in zip(looks, nouns, strict=True)]
    held = Counter([*filter(None, suggested), *(card.type for card in others)])
    pictured = Counter(card.type for card in others)
    filled = []
    for look, noun, known in zip(looks, nouns, suggested, strict=True):
        kind = known or _scarcest(held)
        held[kind] += not known
        filled.append((kind, look.icon or _icon(look.title, noun, kind, pictured[kind])))
        pictured[kind] += 1
    return filled


def _noun(title: Text) -> Noun | None:
    return next(filter(None, map(noun_in, dict.fromkeys(title.values()))), None)


def _suggested_type(look: Look, noun: Noun | None) -> CardType | None:
    return look.type or (noun.type if noun else type_of_icon(look.icon))


def _scarcest(held: Counter[CardType]) -> CardType:
    plain = min(PLAIN_TYPES, key=held.__getitem__)
    wild_is_due = held[CardType.WILD] < held[plain] * len(PLAIN_TYPES) // (CARDS_PER_WILD - 1)
    return CardType.WILD if wild_is_due else plain


def _icon(title: Text, noun: Noun | None, kind: CardType, turn: int) -> str:
    return icon_for(title["en"], noun) or stock(kind)[turn % len(stock(kind))]
