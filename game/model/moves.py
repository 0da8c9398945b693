"""Commands that a seat can give. `type` is what a card is played as, in scored play."""

from dataclasses import dataclass

from game.model.cards import Action, Card, CardType, Excuse
from game.model.players import Seat
from game.model.reasons import Reason


@dataclass(frozen=True)
class Question:
    target: Seat


@dataclass(frozen=True)
class Tell:
    excuse: Excuse
    type: CardType | None = None


@dataclass(frozen=True)
class Blame:
    """In classic it may carry the last Excuse, and in the first round it has no Action."""

    target: Seat
    action: Action | None = None
    excuse: Excuse | None = None
    type: CardType | None = None


@dataclass(frozen=True)
class Interrupt:
    """In classic the Excuse comes with it; in scored play it follows once the Overlord agrees."""

    action: Action
    excuse: Excuse | None = None


@dataclass(frozen=True)
class OwnUp:
    """Take a Look: for want of a Blame (classic), or instead of an Excuse (scored)."""


@dataclass(frozen=True)
class ChangeMission:
    """Draw another mission, or put it away and invent one."""

    draw: bool


@dataclass(frozen=True)
class Swap:
    target: Seat
    action: Action


@dataclass(frozen=True)
class NoWay:
    action: Action
    excuse: Excuse


@dataclass(frozen=True)
class Look:
    target: Seat
    reason: Reason = Reason.NONE


@dataclass(frozen=True)
class LookAtBoth:
    """One Look for each of a ping-pong pair."""


@dataclass(frozen=True)
class JudgePlea:
    moved: bool


@dataclass(frozen=True)
class Pass:
    """Let a chance go by."""


@dataclass(frozen=True)
class Discard:
    actions: frozenset[Action]


@dataclass(frozen=True)
class Challenge:
    action: Action
    type: CardType


@dataclass(frozen=True)
class Hear:
    target: Seat


@dataclass(frozen=True)
class Silence:
    target: Seat
    action: Action


@dataclass(frozen=True)
class Mercy:
    action: Action


@dataclass(frozen=True)
class NoMercy:
    action: Action


SharedMove = Question | Tell | Blame | Interrupt | OwnUp
ClassicMove = ChangeMission | Swap | NoWay | Look | LookAtBoth | JudgePlea
ScoredMove = Pass | Discard | Challenge | Hear | Silence | Mercy | NoMercy
Move = SharedMove | ClassicMove | ScoredMove


def cards_of(move: Move) -> tuple[Card, ...]:
    """The cards that a move takes from the hand, Actions first."""
    if isinstance(move, Discard):
        return tuple(move.actions)
    return tuple(card for name in ("action", "excuse") if (card := getattr(move, name, None)))
