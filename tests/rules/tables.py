"""A table of named players with chosen hands, so that a test can read like its rule.

    table = classic_table(ana="2 excuses, 1 blame")
    table.olga.questions("Ana")
    assert table.ana.actions == 1

Clockwise sit Olga, who is the first Overlord, then Ana, Ben, Cy and so on. Players build their
moves without asking what is legal, so a forbidden one raises. `tests.rules.hands` has the words
for cards.
"""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from game.decks.boxes import Box
from game.model import moves
from game.model.cards import Action, CardType, Excuse
from game.model.faults import IllegalMove
from game.model.house import HouseRules
from game.model.phases import Discarding, Reacting, Verdict
from game.model.players import Player
from game.model.reasons import Reason
from game.model.table import RuleSet
from game.model.view import Hand
from game.rules import floor, referee
from game.rules.dealing import add_discards, pile
from tests.rules.hands import find, make_cards
from tests.rules.random_play import BOXES

NAMES = ("Olga", "Ana", "Ben", "Cy", "Dee", "Eve", "Zoe", "Yan")


def classic_table(players=4, *, first_round=False, **hands):
    """Olga is about to question. A minion holds three Excuses and three Eithers unless told."""
    table = dealt_table(RuleSet.CLASSIC, players, first_round=first_round)
    for name in NAMES[1:players]:
        table.seated(name).holds(hands.pop(name.lower(), "3 excuses, 3 either"))
    return _with_no_spare(table, hands)


def scored_table(players=4, *, before_draw=False, **hands):
    """Olga is about to accuse. Everyone holds five Excuses and three Eithers unless told."""
    table = dealt_table(RuleSet.SCORED, players)
    if not before_draw:
        table.everyone_passes()
    for name in NAMES[:players]:
        table.seated(name).holds(hands.pop(name.lower(), "5 excuses, 3 either"))
    return _with_no_spare(table, hands)


def dealt_table(rules, players=4, *, box=Box.BOTH, seed="test", overlord=0, first_round=True):
    """A game just as the rules deal it."""
    company = tuple(Player(seat, name) for seat, name in enumerate(NAMES[:players]))
    setup = referee.Setup(rules, company, overlord, HouseRules(first_round))
    return Table(referee.start(BOXES[box], setup, seed))


@contextmanager
def refused(fault=None):
    with pytest.raises(IllegalMove) as refusal:
        yield
    assert fault in (None, refusal.value.fault), f"refused with {refusal.value.fault}"


def seat_of(name):
    return NAMES.index(name)


def names(seats):
    return [NAMES[seat] for seat in seats]


def _with_no_spare(table, hands):
    assert not hands, f"nobody sits here to hold {hands}"
    return table


class Table:
    """`table.ana` is Ana. `news` holds the events of the latest move."""

    def __init__(self, outcome):
        self.record(outcome)
        for name in NAMES:
            setattr(self, name.lower(), self.seated(name))

    def record(self, outcome):
        self.state, self.news = outcome

    def seated(self, name):
        return Person(self, name)

    @property
    def public(self):
        return self.state.table

    @property
    def overlord(self):
        return self.seated(NAMES[self.public.overlord])

    @property
    def speaker(self):
        seat = floor.speaker(self.public)
        return None if seat is None else NAMES[seat]

    @property
    def awaited(self):
        return names(floor.awaited(self.public))

    @property
    def may_cut_in(self):
        return names(floor.may_cut_in(self.public))

    @property
    def over(self):
        return isinstance(self.public.phase, Verdict)

    @property
    def culprits(self):
        return names(self.public.phase.culprits)

    @property
    def winners(self):
        return names(self.public.phase.winners)

    @property
    def next_overlord(self):
        return NAMES[self.public.phase.next_overlord]

    @property
    def looks(self):
        """Only those who have any."""
        return {player.name: player.looks for player in self.public.players if player.looks}

    @property
    def points(self):
        """Only those who have any."""
        return {player.name: len(player.points) for player in self.public.players if player.points}

    @property
    def discards(self):
        return self.public.discards

    def pile(self, kind):
        return pile(self.state, kind)

    def everyone_passes(self):
        """Nobody else discards, or nobody else challenges or interrupts."""
        assert isinstance(self.public.phase, Discarding | Reacting), self.public.phase
        for name in self.awaited:
            self.seated(name).passes()

    def adjourns(self):
        self.record(referee.adjourn(self.state))

    def add_to_deck(self, words):
        cards, deck = make_cards(words), self.state.deck
        excuses, actions = deck.excuses + _only(Excuse, cards), deck.actions + _only(Action, cards)
        self.state = replace(self.state, deck=replace(deck, excuses=excuses, actions=actions))
        return cards

    def pile_holds(self, kind, words):
        """Put these cards in place of a whole draw pile, and return them."""
        gone, deck = set(self.pile(kind)), self.state.deck
        kept = [card for card in deck.cards if card not in gone]
        deck = replace(deck, excuses=_only(Excuse, kept), actions=_only(Action, kept))
        self.state = replace(self.state, deck=deck)
        return self.add_to_deck(words)

    def pile_begins_with(self, kind, words):
        """Discard a draw pile, so that these cards come first and a reshuffle brings the rest."""
        self.state = add_discards(self.state, self.pile(kind))
        return self.add_to_deck(words)


class Person:
    def __init__(self, table, name):
        self.table, self.name, self.seat = table, name, seat_of(name)

    # What they have

    @property
    def view(self):
        return self.table.state.view(self.seat)

    @property
    def cards(self):
        return set(self.view.hand.cards)

    @property
    def excuses(self):
        return len(self.view.hand.excuses)

    @property
    def actions(self):
        return len(self.view.hand.actions)

    @property
    def hand(self):
        return self.excuses, self.actions

    @property
    def choices(self):
        """The kinds of move that are open to them."""
        return {type(move) for move in referee.legal_moves(self.view)}

    def targets(self, kind):
        legal = referee.legal_moves(self.view)
        return names(sorted({move.target for move in legal if isinstance(move, kind)}))

    def excuse(self, words="excuse"):
        held = self.view.hand.excuses
        return held[0] if words == "excuse" else find(held, words)

    def action(self, words):
        return find(self.view.hand.actions, words)

    def objection(self, card):
        return referee.objection(self.view, card)

    # Setting the scene

    def holds(self, words):
        cards = self.table.add_to_deck(words)
        hand = Hand(_only(Excuse, cards), _only(Action, cards))
        self.table.state = self.table.state.with_hand(self.seat, hand)

    def has_looks(self, looks):
        self._becomes(looks=looks)

    def has_points(self, points):
        self._becomes(points=tuple(self.table.add_to_deck(f"{points} excuses")))

    def _becomes(self, **changes):
        player = replace(self.table.public.player(self.seat), **changes)
        self.table.state = self.table.state.with_player(player)

    # Both rule sets

    def plays(self, move):
        self.table.record(referee.apply(self.table.state, self.seat, move))

    def joins(self):
        self.table.record(referee.join(self.table.state, Player(self.seat, self.name)))

    def leaves(self):
        self.table.record(referee.leave(self.table.state, self.seat))

    def questions(self, name):
        self.plays(moves.Question(seat_of(name)))

    def owns_up(self):
        self.plays(moves.OwnUp())

    # Classic

    def tells(self, excuses=1):
        for _ in range(excuses):
            self.plays(moves.Tell(self.excuse()))

    def blames(self, name, action="blame"):
        """Name the victim of an Excuse that is already told."""
        self.plays(moves.Blame(seat_of(name), action and self.action(action)))

    def tells_and_blames(self, name, action="blame"):
        self.plays(moves.Blame(seat_of(name), action and self.action(action), self.excuse()))

    def blames_for_free(self, name):
        self.tells_and_blames(name, action=None)

    def cuts_in(self, action="interrupt"):
        self.plays(moves.Interrupt(self.action(action), self.excuse()))

    def says_no_way(self):
        self.plays(moves.NoWay(self.action("no way"), self.excuse()))

    def swaps_with(self, name):
        self.plays(moves.Swap(seat_of(name), self.action("swap")))

    def looks_at(self, name, reason=Reason.NONE):
        self.plays(moves.Look(seat_of(name), reason))

    def looks_at_both(self):
        self.plays(moves.LookAtBoth())

    def is_moved(self):
        self.plays(moves.JudgePlea(moved=True))

    def is_unmoved(self):
        self.plays(moves.JudgePlea(moved=False))

    # Scored

    accuses = questions
    declines = owns_up

    def passes(self):
        self.plays(moves.Pass())

    def discards(self, *actions):
        self.plays(moves.Discard(frozenset(map(self.action, actions))))

    def answers(self, kind="person", *, using=None):
        """Play an Excuse as this type: one of that type if they hold it, or else a wild one."""
        held = {card.type for card in self.view.hand.excuses}
        card = self.excuse(using or (kind if kind in held else "wild"))
        self.plays(moves.Tell(card, CardType(kind)))

    def challenges(self, kind, *, using="blame"):
        self.plays(moves.Challenge(self.action(using), CardType(kind)))

    def blames_for(self, name, kind, *, using="blame"):
        self.plays(moves.Blame(seat_of(name), self.action(using), type=CardType(kind)))

    def interrupts(self, using="interrupt"):
        self.plays(moves.Interrupt(self.action(using)))

    def hears(self, name):
        self.plays(moves.Hear(seat_of(name)))

    def silences(self, name, using="interrupt"):
        self.plays(moves.Silence(seat_of(name), self.action(using)))

    def begs(self, using="either"):
        self.plays(moves.Mercy(self.action(using)))

    def shows_no_mercy(self, using="either"):
        self.plays(moves.NoMercy(self.action(using)))


def _only(kind, cards):
    return tuple(card for card in cards if isinstance(card, kind))
