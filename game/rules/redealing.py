"""Making a whole state from a public table and whichever hands are still known."""

from collections.abc import Mapping
from dataclasses import replace

from game.model.cards import Card, Deck
from game.model.phases import Blaming, Reacting, Ruling
from game.model.players import Player, Seat
from game.model.state import State
from game.model.table import Table
from game.model.view import Hand
from game.rules.dealing import draw, public_cards


def restore(deck: Deck, table: Table, known: Mapping[Seat, Hand], seed: str) -> State:
    """Earlier hands have first call on a card. Any that no longer fits is redealt at its size."""
    taken = set(public_cards(table))
    hands = dict.fromkeys(table.seats, Hand())
    for seat, hand in known.items():
        if seat in hands and _fits(hand, table.player(seat), taken):
            hands[seat] = hand
            taken.update(hand.cards)
    state = State(deck, table, hands, seed)
    for player in table.players:
        if not hands[player.seat].cards:
            state = draw(state, player.seat, excuses=player.excuses, actions=player.actions)
    return _reconcile_bids(state)


def _fits(hand: Hand, player: Player, taken: set[Card]) -> bool:
    sized = (len(hand.excuses), len(hand.actions)) == (player.excuses, player.actions)
    return sized and len(set(hand.cards) - taken) == len(hand.cards)


def _reconcile_bids(state: State) -> State:
    """An Interrupt on offer lapses if its card was lost with the hand."""
    phase = state.table.phase
    offered = phase.bidders if isinstance(phase, Reacting | Ruling) else ()
    bidders = tuple(seat for seat in offered if state.hands[seat].bid in state.hands[seat].actions)
    hands = {
        s: hand if s in bidders else replace(hand, bid=None) for s, hand in state.hands.items()
    }
    state = replace(state, hands=hands)
    if isinstance(phase, Ruling) and not bidders:
        return state.in_phase(Blaming(phase.speaker))
    if isinstance(phase, Reacting | Ruling):
        return state.in_phase(replace(phase, bidders=bidders))
    return state
