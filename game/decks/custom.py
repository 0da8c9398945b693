"""A deck that someone has made or imported."""

from dataclasses import dataclass

from game.model.cards import Excuse, Mission, Text

FORMAT = 1  # of a deck as JSON
LANGUAGES = ("en", "es")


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
    return dict.fromkeys(LANGUAGES, words)
