"""Playing Actions in a scored game."""

from dataclasses import replace

from game.model.cards import Action
from game.model.players import Seat
from game.model.state import State
from game.rules.dealing import HAND_ACTIONS, discard, draw


def spend(state: State, seat: Seat, action: Action) -> State:
    """Whoever plays their last Action draws three at once."""
    state = discard(state, seat, action)
    return state if state.hands[seat].actions else draw(state, seat, actions=HAND_ACTIONS)


def withdraw_bids(state: State) -> State:
    """Those whose Interrupt was not picked keep it."""
    for seat, hand in state.hands.items():
        if hand.bid:
            state = state.with_hand(seat, replace(hand, bid=None))
    return state
