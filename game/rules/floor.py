"""Who speaks and who is awaited. It follows from the table alone, so it betrays no hand."""

from game.model.phases import (
    Answering,
    Begging,
    Blaming,
    Discarding,
    Plea,
    Questioning,
    Reacting,
    Ruling,
    Turn,
    Verdict,
)
from game.model.players import Seat
from game.model.table import Table


def speaker(table: Table) -> Seat | None:
    """The minion whom everyone is looking at."""
    match table.phase:
        case Questioning() | Discarding() | Verdict():
            return None
        case Plea(pleading=pleading):
            return pleading[0]
        case phase:
            return phase.speaker


def awaited(table: Table) -> tuple[Seat, ...]:
    """Those who must move or pass for the game to go on."""
    if table.short_handed:
        return ()
    match table.phase:
        case Questioning() | Plea() | Ruling() | Begging(begged=True):
            return (table.overlord,)
        case Turn() | Answering() | Blaming() | Begging() as phase:
            return (phase.speaker,)
        case Discarding(waiting=waiting) | Reacting(waiting=waiting):
            return tuple(seat for seat in table.seats if seat in waiting)
        case Verdict():
            return ()


def may_cut_in(table: Table) -> tuple[Seat, ...]:
    """Classic: the minions who may play out of turn, in order of priority."""
    turn = table.phase
    if not isinstance(turn, Turn) or turn.blame_begun or table.short_handed:
        return ()
    order = table.clockwise_from(turn.speaker)
    return tuple(seat for seat in order if seat not in (turn.speaker, table.overlord))
