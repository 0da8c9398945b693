"""Cards described in words, such as "2 excuses, monster, 1 blame/event, interrupt/skull".

An Excuse is `excuse` or a type. An Action is `blame`, `interrupt`, `either`, `swap` or `no way`,
then a type or `skull` after a slash. A card is wild and skull-free unless the words say otherwise.
"""

import re
from collections.abc import Iterable
from itertools import count

from game.model.cards import Action, Card, CardType, Excuse, Use

PLAYS = {
    "blame": (Use.BLAME,),
    "interrupt": (Use.INTERRUPT,),
    "either": (Use.BLAME, Use.INTERRUPT),
    "swap": (Use.SWAP,),
    "no way": (Use.NO_WAY,),
}

_serials = count()


def make_cards(words: str) -> list[Card]:
    """New cards that belong to no box."""
    parts = re.findall(r"(?:(\d+) )?([^,\s][^,]*)", words)
    return [_make(kind) for copies, kind in parts for _ in range(int(copies or 1))]


def find(cards: Iterable[Card], words: str) -> Card:
    """The first card that fits. A test that asks for a card nobody holds is itself wrong."""
    for card in cards:
        if all(_is(card, word) for word in words.split("/")):
            return card
    raise LookupError(f"no {words} in hand")


def _make(words: str) -> Card:
    first, *rest = words.removesuffix("s").split("/")
    kind = next((kind for kind in CardType if kind in (first, *rest)), CardType.WILD)
    name = f"{words} #{next(_serials)}"
    if first in PLAYS:
        return Action(name, kind, "skull" in rest, PLAYS[first])
    if first not in ("excuse", *CardType):
        raise LookupError(f"no such card: {words}")
    return Excuse(name, kind, "", {}, {})


def _is(card: Card, word: str) -> bool:
    if word in PLAYS:
        return isinstance(card, Action) and set(PLAYS[word]) <= set(card.plays)
    if word == "skull":
        return isinstance(card, Action) and card.skull
    return card.type == word
