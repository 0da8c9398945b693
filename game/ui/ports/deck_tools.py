"""Files, fetching, pictures and printing, for decks."""

from typing import Protocol


class DeckTools(Protocol): ...
