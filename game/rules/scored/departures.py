"""Somebody leaves a scored game."""

from dataclasses import replace

from game.model.events import MercyStood
from game.model.phases import Begging, Discarding, Questioning, Reacting, Ruling
from game.model.players import Seat
from game.model.state import State
from game.rules.floor import speaker
from game.rules.scored import reactions, rounds
from game.rules.scored.spending import withdraw_bids
from game.rules.seating import unseat


def depart(state: State, seat: Seat) -> State:
    was_overlord = seat == state.table.overlord
    state = unseat(state, seat)
    overlord, phase = state.table.overlord, state.table.phase
    state = rounds.enthrone(state, overlord)
    if isinstance(phase, Discarding):
        return rounds.stop_waiting(state, phase, seat)
    if isinstance(phase, Begging) and phase.begged and was_overlord:
        return rounds.begin_round(state.announce(MercyStood(phase.speaker)), overlord)
    if speaker(state.table) in (seat, overlord):
        return withdraw_bids(state).in_phase(Questioning())
    return _drop_reactions(state, {seat, overlord} if was_overlord else {seat})


def _drop_reactions(state: State, gone: set[Seat]) -> State:
    """A leaver's chance to react lapses, and so does the one that their heir had as a minion."""
    phase, overlord = state.table.phase, state.table.overlord
    if not isinstance(phase, Reacting | Ruling):
        return state
    state = state.with_hand(overlord, replace(state.hands[overlord], bid=None))
    bidders = tuple(seat for seat in phase.bidders if seat not in gone)
    if isinstance(phase, Ruling):
        return reactions.await_ruling(state, replace(phase, bidders=bidders))
    return reactions.stop_waiting(state, replace(phase, bidders=bidders), *gone)
