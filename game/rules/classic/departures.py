"""Somebody leaves a classic game."""

from dataclasses import replace

from game.model.phases import Plea, Questioning, Turn
from game.model.players import Seat
from game.model.state import State
from game.rules.classic.laying import break_off
from game.rules.classic.looks import hear_pleas
from game.rules.dealing import discard_hand
from game.rules.seating import unseat


def depart(state: State, seat: Seat) -> State:
    was_overlord = seat == state.table.overlord
    state = unseat(state, seat)
    if not was_overlord:
        return _lose_minion(state, seat)
    heir = state.table.overlord
    state = discard_hand(state, heir)
    return _lose_minion(state.with_player(replace(state.table.player(heir), looks=0)), heir)


def _lose_minion(state: State, seat: Seat) -> State:
    """A minion is gone, by the door or to the throne. What they owed lapses."""
    table, rally = state.table, state.table.rally
    if rally and seat in (rally.blamer, rally.victim):
        rally = None
    state = state.at(replace(table, unheard=table.unheard - {seat}, rally=rally))
    match table.phase:
        case Turn(speaker) if speaker == seat:
            return break_off(state).in_phase(Questioning())
        case Plea(pleading, punished, condemned):
            left = Plea(_without(pleading, seat), punished, _without(condemned, seat))
            return hear_pleas(state, left)
    return state


def _without(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat)
