"""What the table is waiting for."""

from dataclasses import dataclass
from enum import StrEnum

from game.model.cards import CardType
from game.model.players import Seat
from game.model.reasons import Reason


@dataclass(frozen=True)
class Questioning:
    """The Overlord picks a minion; in classic, not one who was just `punished`."""

    punished: tuple[Seat, ...] = ()
    opening: bool = False


@dataclass(frozen=True)
class Turn:
    """Classic: a minion speaks. A `free` turn belongs to the first round."""

    speaker: Seat
    accuser: Seat
    free: bool = False
    told: int = 0
    swapped: bool = False
    blame_begun: bool = False


@dataclass(frozen=True)
class Plea:
    """Classic: the first of `pleading` begs; the rest wait their turn."""

    pleading: tuple[Seat, ...]
    punished: tuple[Seat, ...]
    condemned: tuple[Seat, ...] = ()


@dataclass(frozen=True)
class Discarding:
    """Scored: everyone may throw away Actions before the draw."""

    waiting: frozenset[Seat]


class Cause(StrEnum):
    """Why somebody owes an Excuse."""

    ACCUSED = "accused"
    BLAMED = "blamed"
    CHALLENGED = "challenged"
    INTERRUPTING = "interrupting"


@dataclass(frozen=True)
class Answering:
    """Scored: a minion owes an Excuse, of the `wanted` type if there is one."""

    speaker: Seat
    accuser: Seat
    cause: Cause
    wanted: CardType | None = None


@dataclass(frozen=True)
class Reacting:
    """Scored: the Overlord may challenge the Excuse just played, and minions may interrupt it."""

    speaker: Seat
    type: CardType
    waiting: frozenset[Seat]
    bidders: tuple[Seat, ...] = ()


@dataclass(frozen=True)
class Ruling:
    """Scored: the Overlord hears or silences one of those who want to interrupt."""

    speaker: Seat
    type: CardType
    bidders: tuple[Seat, ...]


@dataclass(frozen=True)
class Blaming:
    """Scored: the speaker may pass the blame."""

    speaker: Seat


@dataclass(frozen=True)
class Begging:
    """Scored: the punished minion may play Mercy; once they have `begged`, the Overlord answers."""

    speaker: Seat
    reason: Reason
    begged: bool = False


@dataclass(frozen=True)
class Verdict:
    culprits: tuple[Seat, ...]
    winners: tuple[Seat, ...]
    next_overlord: Seat


# Phases that ask several seats at once.
Window = Discarding | Reacting

Phase = Questioning | Turn | Plea | Window | Answering | Ruling | Blaming | Begging | Verdict
