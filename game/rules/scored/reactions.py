"""Challenges, Interrupts and Silence.

The whole table is asked at once. A challenge still comes first, since no Interrupt is played
until the Overlord has let the Excuse pass.
"""

from dataclasses import replace

from game.model.cards import Action
from game.model.events import Challenged, Interrupted, Silenced
from game.model.faults import Fault, IllegalMove
from game.model.moves import Challenge, Silence
from game.model.phases import Answering, Blaming, Cause, Reacting, Ruling
from game.model.players import Seat
from game.model.state import State
from game.rules.scored.spending import spend, withdraw_bids


def challenge(state: State, window: Reacting, move: Challenge) -> State:
    overlord = state.table.overlord
    state = spend(withdraw_bids(state), overlord, move.action)
    state = state.announce(Challenged(window.speaker, move.action, move.type))
    return state.in_phase(Answering(window.speaker, overlord, Cause.CHALLENGED, move.type))


def bid(state: State, window: Reacting, seat: Seat, action: Action) -> State:
    state = state.with_hand(seat, replace(state.hands[seat], bid=action))
    order = state.table.clockwise_from(window.speaker)
    bidders = tuple(other for other in order if other in (*window.bidders, seat))
    return stop_waiting(state, replace(window, bidders=bidders), seat)


def stop_waiting(state: State, window: Reacting, *seats: Seat) -> State:
    if waiting := window.waiting.difference(seats):
        return state.in_phase(replace(window, waiting=waiting))
    return await_ruling(state, Ruling(window.speaker, window.type, window.bidders))


def await_ruling(state: State, ruling: Ruling) -> State:
    return state.in_phase(ruling if ruling.bidders else Blaming(ruling.speaker))


def hear(state: State, ruling: Ruling, bidder: Seat) -> State:
    state, action = _play_bid(state, bidder)
    state = state.announce(Interrupted(bidder, ruling.speaker, action))
    return state.in_phase(Answering(bidder, ruling.speaker, Cause.INTERRUPTING, ruling.type))


def silence(state: State, ruling: Ruling, move: Silence) -> State:
    state, interrupt = _play_bid(state, move.target)
    state = spend(state, state.table.overlord, move.action)
    state = state.announce(Silenced(move.target, interrupt, move.action))
    return state.in_phase(Blaming(ruling.speaker))


def _play_bid(state: State, bidder: Seat) -> tuple[State, Action]:
    action = state.hands[bidder].bid
    if action is None:
        raise IllegalMove(Fault.NOT_IN_HAND)
    return spend(withdraw_bids(state), bidder, action), action
