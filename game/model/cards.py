"""The cards, and a deck of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

# The same words in several languages, by language code.
Text = Mapping[str, str]


class CardType(StrEnum):
    PERSON = "person"
    OBJECT = "object"
    PLACE = "place"
    MONSTER = "monster"
    EVENT = "event"
    WILD = "wild"


PLAIN_TYPES = tuple(kind for kind in CardType if kind is not CardType.WILD)


class Use(StrEnum):
    """What an Action can be played as."""

    BLAME = "blame"
    INTERRUPT = "interrupt"
    SWAP = "swap"
    NO_WAY = "no_way"


@dataclass(frozen=True)
class Phrase:
    """How a card is named inside a sentence, article and all, and what must agree with it."""

    language: str
    words: str
    feminine: bool = False
    plural: bool = False


@dataclass(frozen=True)
class Framing:
    """Which part of an image a card shows, in percent. Unless told, the top: faces are there."""

    across: int = 50
    down: int = 0
    zoom: int = 100


@dataclass(frozen=True)
class Excuse:
    id: str
    type: CardType = field(compare=False)
    icon: str = field(compare=False, repr=False)
    title: Text = field(compare=False, repr=False)
    text: Text = field(compare=False, repr=False)
    phrases: tuple[Phrase, ...] = field(default=(), compare=False, repr=False)
    image: str = field(default="", compare=False, repr=False)  # shown in place of the icon
    framing: Framing = field(default=Framing(), compare=False, repr=False)


@dataclass(frozen=True)
class Action:
    id: str
    type: CardType = field(compare=False)
    skull: bool = field(compare=False)
    plays: tuple[Use, ...] = field(compare=False)


Card = Excuse | Action


@dataclass(frozen=True)
class Mission:
    id: str
    text: Text = field(compare=False, repr=False)
    phrases: tuple[Phrase, ...] = field(default=(), compare=False, repr=False)  # the task


@dataclass(frozen=True)
class Deck:
    excuses: tuple[Excuse, ...]
    actions: tuple[Action, ...]
    missions: tuple[Mission, ...]
    # Cards and missions whose ids start with one of these are drawn more often than the rest.
    favoured: tuple[str, ...] = ()

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return self.excuses + self.actions

    @cached_property
    def positions(self) -> Mapping[str, int]:
        """Each card's place in `cards`, by id."""
        return {card.id: place for place, card in enumerate(self.cards)}


def fits(card: Card, wanted: CardType) -> bool:
    return card.type in (wanted, CardType.WILD)


def types_for(card: Card) -> tuple[CardType, ...]:
    """The types that a card may be played as: its own, or any of the five if it is wild."""
    return PLAIN_TYPES if card.type is CardType.WILD else (card.type,)
