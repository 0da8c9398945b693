"""What writing a card and writing a mission have in common."""

from typing import TypeVar

from game.locales import FALLBACK
from game.model.cards import Excuse, Mission, Text
from game.ui.pen import Pen

T = TypeVar("T", bound=Excuse | Mission)


def reworded(old: Text, language: str, words: str) -> Text:
    """A translation is left alone. A language that only had a copy gets the new words too."""
    language = language if language in old else FALLBACK  # which is what the writer was shown
    copy = old[language]
    return {code: words if text == copy else text for code, text in old.items()}


def with_item(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """In place of the one with its id, or else at the end."""
    return tuple(item if old == item else old for old in items) if item in items else (*items, item)


def length_fault(pen: Pen, words: str, limit: int) -> str:
    excess = len(words.strip()) - limit
    return pen.text("decks.too_long", count=excess, limit=limit) if excess > 0 else ""
