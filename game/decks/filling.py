"""Chooses the type and picture that a card lacks. The same cards always get the same."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.decks.pictures.matching import Noun, icon_for, noun_in, stock, type_of_icon
from game.model.cards import PLAIN_TYPES, CardType, Excuse, Text

# As in the boxes.
CARDS_PER_WILD = 11


@dataclass(frozen=True)
class Appearance:
    """A card's title, and whatever is already known of how it looks."""

    title: Text
    type: CardType | None
    icon: str


def filled_in(cards: Sequence[Appearance], others: Sequence[Excuse]) -> list[tuple[CardType, str]]:
    """Titles that suggest no type even the types out, since scored play calls for each in turn."""
    nouns = [None if card.type and card.icon else _noun(card.title) for card in cards]
    suggested = [_suggested_type(card, noun) for card, noun in zip(cards, nouns, strict=True)]
    held = Counter([*filter(None, suggested), *(card.type for card in others)])
    pictured = Counter(card.type for card in others)
    filled = []
    for card, noun, known in zip(cards, nouns, suggested, strict=True):
        kind = known or _scarcest(held)
        held[kind] += not known
        filled.append((kind, card.icon or _icon(card.title, noun, kind, pictured[kind])))
        pictured[kind] += 1
    return filled


def _noun(title: Text) -> Noun | None:
    return next(filter(None, map(noun_in, dict.fromkeys(title.values()))), None)


def _suggested_type(card: Appearance, noun: Noun | None) -> CardType | None:
    return card.type or (noun.type if noun else type_of_icon(card.icon))


def _scarcest(held: Counter[CardType]) -> CardType:
    plain = min(PLAIN_TYPES, key=held.__getitem__)
    wild_is_due = held[CardType.WILD] < held[plain] * len(PLAIN_TYPES) // (CARDS_PER_WILD - 1)
    return CardType.WILD if wild_is_due else plain


def _icon(title: Text, noun: Noun | None, kind: CardType, turn: int) -> str:
    return icon_for(title["en"], noun) or stock(kind)[turn % len(stock(kind))]
