"""Cards stay on the table until the turn ends, out of reach of any reshuffle."""

from dataclasses import replace

from game.model.cards import Card, Excuse
from game.model.players import Seat
from game.model.state import State
from game.rules.dealing import add_discards, show, take_from_hand


def lay(state: State, seat: Seat, *cards: Card) -> State:
    state = take_from_hand(state, seat, cards)
    for card in cards:
        if isinstance(card, Excuse):
            state = show(state, seat, card)
    return state.at(replace(state.table, laid=state.table.laid.union(cards)))


def end_turn(state: State) -> State:
    state = add_discards(state, state.table.laid)
    return state.at(replace(state.table, laid=frozenset()))


def break_off(state: State) -> State:
    """End the turn with no Blame, so that the next story starts on a clear table."""
    state = end_turn(state)
    return state.at(replace(state.table, story=(), rally=None))
