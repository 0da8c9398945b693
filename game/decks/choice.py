"""Which of a device's own decks a game is dealt from."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DeckChoice:
    """With no id, the game is dealt from the boxes alone."""

    id: str = ""
    name: str = ""
    mixed: bool = False
