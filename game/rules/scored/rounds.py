"""The deal, the draw that opens each round, and the final count."""

from dataclasses import replace

from game.model.cards import Action, Excuse
from game.model.events import Discarded, Ended, PlanSet, RoundBegan
from game.model.phases import Discarding, Questioning, Verdict
from game.model.players import FATAL_LOOKS, Seat
from game.model.state import State
from game.model.table import Table
from game.rules.dealing import discard, pile, refill, turn_up
from game.rules.scored.spending import withdraw_bids
from game.rules.seating import PLAN_SIZE, deal_in_latecomers


def begin(state: State) -> State:
    state, plan = turn_up(_refill_everyone(state), Excuse, PLAN_SIZE)
    state = state.at(replace(state.table, plan=plan)).announce(PlanSet(plan))
    return begin_round(state, state.table.overlord)


def begin_round(state: State, overlord: Seat) -> State:
    table = replace(state.table, round=state.table.round + 1, story=())
    state = deal_in_latecomers(enthrone(state.at(table), overlord))
    state = state.announce(RoundBegan(table.round, overlord))
    return state.in_phase(Discarding(frozenset(state.table.seats)))


def enthrone(state: State, overlord: Seat) -> State:
    earlier = tuple(seat for seat in state.table.reigns if seat != overlord)
    table = replace(state.table, overlord=overlord, reigns=(*earlier, overlord))
    return _note_dry_reign(state.at(table))


def throw_away(state: State, window: Discarding, seat: Seat, actions: frozenset[Action]) -> State:
    thrown = tuple(card for card in state.hands[seat].actions if card in actions)
    state = discard(state, seat, *thrown).announce(Discarded(seat, thrown))
    return stop_waiting(state, window, seat)


def stop_waiting(state: State, window: Discarding, seat: Seat) -> State:
    if waiting := window.waiting - {seat}:
        return state.in_phase(Discarding(waiting))
    return _note_dry_reign(_refill_everyone(state)).in_phase(Questioning(opening=True))


def _note_dry_reign(state: State) -> State:
    if pile(state, Excuse):
        return state
    dry_reigns = state.table.dry_reigns | {state.table.overlord}
    return state.at(replace(state.table, dry_reigns=dry_reigns))


def end(state: State) -> State:
    table = state.table
    culprits = tuple(player.seat for player in table.players if player.looks >= FATAL_LOOKS)
    winners = _winners(table, culprits)
    verdict = Verdict(culprits, winners, table.left_of(table.overlord))
    return withdraw_bids(state).in_phase(verdict).announce(Ended(culprits, winners))


def _winners(table: Table, culprits: tuple[Seat, ...]) -> tuple[Seat, ...]:
    points = {p.seat: len(p.points) for p in table.players if p.seat not in culprits}
    tied = tuple(seat for seat in points if points[seat] == max(points.values()))
    return tuple(seat for seat in table.reigns if seat in tied)[-1:] or tied


def _refill_everyone(state: State) -> State:
    for seat in state.table.clockwise_from(state.table.overlord):
        state = refill(state, seat)
    return state
