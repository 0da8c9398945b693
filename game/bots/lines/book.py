"""What a language gives the bots."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.model.cards import CardType

Pools = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Ears:
    """Words to listen for, in lower case and without accents. The last three are expressions."""

    common: str  # too common to show that a card was used
    determiners: str  # after one of these, "boss" means somebody else
    my: str  # which also comes before a noun, but "my boss" is the Overlord
    boss: str
    flattery: str
    apology: str


@dataclass(frozen=True)
class Book:
    voices: Mapping[str, Pools]
    tales: Mapping[str, str]
    types: Mapping[CardType, str]
    quoted: str  # a title that has no phrase
    some_task: str  # a mission that has no phrase
    plan_task: str  # what minions were sent to do about a card of the plan
    contractions: Mapping[tuple[str, str], str]
    ears: Ears
