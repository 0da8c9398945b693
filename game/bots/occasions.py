"""What the bot Overlord can be asked to judge."""

from dataclasses import dataclass

from game.model.players import Seat


@dataclass(frozen=True)
class Typed:
    """The text is already the last `Said` in the log. It may come before or after the card."""

    seat: Seat
    text: str


@dataclass(frozen=True)
class Spoken:
    """Said aloud, then tapped."""

    seat: Seat


@dataclass(frozen=True)
class Voted:
    seat: Seat
    ayes: int
    noes: int


@dataclass(frozen=True)
class Recited:
    """A bot has told a card."""

    seat: Seat


@dataclass(frozen=True)
class Stalling:
    """`times` counts from 1, within one wait."""

    seat: Seat
    times: int


Occasion = Typed | Spoken | Voted | Recited | Stalling
