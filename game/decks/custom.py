"""A deck that someone has made or imported."""

import re
from dataclasses import dataclass

from game.model.cards import Excuse, Mission, Text

FORMAT = 1  # of a deck as JSON
# Every text has these two, one a copy if need be, and any other language that it was given.
ALWAYS_GIVEN = ("en", "es")
LANGUAGE_CODE = re.compile("[a-z]{2,3}")


@dataclass(frozen=True)
class Credit:
    """Where the cards came from. `url` is empty or safe to link to."""

    name: str = ""
    url: str = ""
    license: str = ""


@dataclass(frozen=True)
class CustomDeck:
    """Cards are equal by id alone: to compare two decks in full, compare their JSON."""

    name: str = ""
    excuses: tuple[Excuse, ...] = ()
    missions: tuple[Mission, ...] = ()
    source: Credit | None = None


def in_every_language(words: str) -> Text:
    return dict.fromkeys(ALWAYS_GIVEN, words)
