"""Which classic moves a view allows, and why a card is not among them."""

from collections.abc import Iterator
from functools import lru_cache

from game.model.cards import Action, Card, Excuse, Use
from game.model.faults import Fault
from game.model.moves import (
    Blame,
    ChangeMission,
    Interrupt,
    JudgePlea,
    Look,
    LookAtBoth,
    Move,
    NoWay,
    OwnUp,
    Question,
    Swap,
    Tell,
)
from game.model.phases import Plea, Questioning, Turn
from game.model.players import Seat
from game.model.reasons import OVERLORD_REASONS
from game.model.table import Table
from game.model.view import Hand, View
from game.rules.floor import may_cut_in

MAX_TOLD = 3
PING_PONG_FROM = 3


def moves(view: View) -> Iterator[Move]:
    table, phase = view.table, view.table.phase
    if view.seat == table.overlord:
        yield from _overlord_moves(table)
    elif isinstance(phase, Turn) and view.seat == phase.speaker:
        yield from _speaker_moves(table, phase, view.hand)
    elif view.seat in may_cut_in(table):
        yield from _cut_ins(view.hand)


def can_swap(turn: Turn, hand: Hand) -> bool:
    return not turn.told and not turn.swapped and bool(hand.playable_as(Use.SWAP))


def can_blame(turn: Turn, hand: Hand) -> bool:
    return turn.free or bool(hand.playable_as(Use.BLAME))


def _overlord_moves(table: Table) -> Iterator[Move]:
    phase = table.phase
    if isinstance(phase, Plea):
        yield from (JudgePlea(moved=True), JudgePlea(moved=False))
        return
    if isinstance(phase, Questioning):
        yield from map(Question, _questionable(table, phase))
        if phase.opening:
            yield ChangeMission(draw=True)
            if table.mission:
                yield ChangeMission(draw=False)
    yield from _looks(table.minions)
    if table.rally and table.rally.length >= PING_PONG_FROM and len(table.minions) > 2:
        yield LookAtBoth()


# A full table has over a hundred, and they are listed several times a tap.
@lru_cache(maxsize=8)
def _looks(minions: tuple[Seat, ...]) -> tuple[Look, ...]:
    return tuple(Look(seat, reason) for seat in minions for reason in OVERLORD_REASONS)


def _questionable(table: Table, phase: Questioning) -> tuple[Seat, ...]:
    punished = [seat for seat in phase.punished if seat in table.minions]
    if punished and table.unheard:
        return (next(s for s in table.anticlockwise_from(punished[0]) if s in table.unheard),)
    return table.minions_but(*punished) or table.minions


def _speaker_moves(table: Table, turn: Turn, hand: Hand) -> Iterator[Move]:
    tellable = hand.excuses if turn.told < MAX_TOLD else ()
    yield from map(Tell, tellable)
    if can_swap(turn, hand):
        partners = table.minions_but(turn.speaker)
        yield from (Swap(seat, card) for card in hand.playable_as(Use.SWAP) for seat in partners)
    last_excuses: tuple[Excuse | None, ...] = (None, *tellable) if turn.told else tellable
    for victim, action in _blames(table, turn, hand):
        yield from (Blame(victim, action, excuse) for excuse in last_excuses)
    if not can_blame(turn, hand) or not last_excuses:
        yield OwnUp()


def _blames(table: Table, turn: Turn, hand: Hand) -> list[tuple[Seat, Action | None]]:
    if turn.free:
        right = next(s for s in table.anticlockwise_from(turn.speaker) if s != table.overlord)
        return [(right, None)]
    victims = table.minions_but(turn.speaker)
    return [(seat, card) for seat in victims for card in hand.playable_as(Use.BLAME)]


def _cut_ins(hand: Hand) -> Iterator[Move]:
    for excuse in hand.excuses:
        yield from (Interrupt(card, excuse) for card in hand.playable_as(Use.INTERRUPT))
        yield from (NoWay(card, excuse) for card in hand.playable_as(Use.NO_WAY))


def explain(view: View, card: Card) -> Fault:
    turn = view.table.phase
    if not isinstance(turn, Turn):
        return Fault.NOBODY_SPEAKS
    if view.seat == turn.speaker:
        return _explain_to_speaker(turn, card)
    if isinstance(card, Action) and not {Use.INTERRUPT, Use.NO_WAY}.intersection(card.plays):
        return Fault.NOT_YOUR_TURN
    if turn.blame_begun:
        return Fault.BLAME_BEGUN
    return Fault.NEEDS_INTERRUPT if isinstance(card, Excuse) else Fault.NEEDS_EXCUSE


def _explain_to_speaker(turn: Turn, card: Card) -> Fault:
    if isinstance(card, Excuse):
        return Fault.ENOUGH_TOLD
    if Use.BLAME in card.plays:
        return Fault.BLAME_IS_FREE if turn.free else Fault.NEEDS_EXCUSE
    return Fault.SWAP_TOO_LATE if Use.SWAP in card.plays else Fault.OWN_TURN
