"""What writing a card and writing a mission have in common."""

from typing import TypeVar

from game.decks.custom import ALWAYS_GIVEN, in_every_language
from game.locales import FALLBACK
from game.model.cards import Excuse, Mission, Text
from game.ui.core.pen import Pen

T = TypeVar("T", bound=Excuse | Mission)


def reworded(old: Text, language: str, words: str) -> Text:
    """A translation is left alone. A language that only had a copy gets the new words too."""
    if language not in old and old != in_every_language(old[FALLBACK]):
        return {**old, language: words}
    shown = old.get(language, old[FALLBACK])
    copies = {code: words for code in ALWAYS_GIVEN if old.get(code) == shown}
    return {**old, **copies, **({language: words} if language in old else {})}


def with_item(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """In place of the one with its id, or else at the end."""
    return tuple(item if old == item else old for old in items) if item in items else (*items, item)


def length_fault(pen: Pen, words: str, limit: int) -> str:
    excess = len(words.strip()) - limit
    return pen.text("decks.too_long", count=excess, limit=limit) if excess > 0 else ""
