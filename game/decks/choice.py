"""Which of a device's own decks a game is dealt from."""

from dataclasses import dataclass

from game.decks.custom import Credit


@dataclass(frozen=True)
class DeckChoice:
    """With no id, the game is dealt from the boxes alone."""

    id: str = ""
    name: str = ""
    mixed: bool = False
    top_up: bool = False  # from the boxes, should the deck be too small for the table
    source: Credit | None = None
