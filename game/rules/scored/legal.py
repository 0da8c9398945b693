"""Which scored moves a view allows, and why a card is not among them."""

from collections.abc import Iterator
from itertools import combinations

from game.model.cards import Action, Card, CardType, Excuse, Use, fits, types_for
from game.model.faults import Fault
from game.model.moves import (
    Blame,
    Challenge,
    Discard,
    Hear,
    Interrupt,
    Mercy,
    Move,
    NoMercy,
    OwnUp,
    Pass,
    Question,
    Silence,
    Tell,
)
from game.model.phases import Answering, Begging, Blaming, Discarding, Questioning, Reacting, Ruling
from game.model.view import Hand, View
from game.rules.floor import awaited

# Swap and No Way have no powers of their own here.
INTERRUPTS = (Use.INTERRUPT, Use.SWAP, Use.NO_WAY)


def moves(view: View) -> Iterator[Move]:
    table, hand = view.table, view.hand
    if view.seat not in awaited(table):
        return
    match table.phase:
        case Questioning():
            yield from map(Question, table.minions)
        case Answering(wanted=wanted):
            yield from _answers(hand, wanted)
            yield OwnUp()
        case Ruling(bidders=bidders):
            yield from map(Hear, bidders)
            yield from (Silence(s, card) for s in bidders for card in hand.playable_as(*INTERRUPTS))
        case _:
            yield from _chances(view)
            yield Pass()


def _chances(view: View) -> list[Move]:
    """The moves that a seat is free to pass up."""
    table, hand = view.table, view.hand
    match table.phase:
        case Discarding():
            sizes = range(1, len(hand.actions) + 1)
            return [Discard(frozenset(c)) for n in sizes for c in combinations(hand.actions, n)]
        case Reacting() if view.seat == table.overlord:
            return [Challenge(card, kind) for card, kind in _blames(hand)]
        case Reacting(type=kind):
            return [Interrupt(card) for card in hand.playable_as(*INTERRUPTS) if fits(card, kind)]
        case Blaming(speaker):
            targets = (*table.minions_but(speaker), table.overlord)
            return [Blame(s, card, type=kind) for s in targets for card, kind in _blames(hand)]
        case Begging(begged=begged):
            return [NoMercy(c) if begged else Mercy(c) for c in hand.actions if not c.skull]
    return []


def _answers(hand: Hand, wanted: CardType | None) -> Iterator[Move]:
    for card in hand.excuses:
        yield from (Tell(card, kind) for kind in types_for(card) if wanted in (None, kind))


def _blames(hand: Hand) -> list[tuple[Action, CardType]]:
    return [(card, kind) for card in hand.playable_as(Use.BLAME) for kind in types_for(card)]


def explain(view: View, card: Card) -> Fault:
    table, phase = view.table, view.table.phase
    if view.seat not in awaited(table):
        return Fault.NOT_YOUR_TURN
    if isinstance(card, Excuse):
        return Fault.WRONG_TYPE if isinstance(phase, Answering) else Fault.NOT_NOW
    match phase:
        case Begging():
            return Fault.HAS_SKULL
        case Blaming():
            return Fault.NEEDS_BLAME
        case Reacting() if view.seat == table.overlord:
            return Fault.NEEDS_BLAME
        case Reacting() | Ruling():
            interrupts = card in view.hand.playable_as(*INTERRUPTS)
            return Fault.WRONG_TYPE if interrupts else Fault.NEEDS_INTERRUPT
    return Fault.NOT_NOW
