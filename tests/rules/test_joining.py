"""Latecomers, and a table of fewer than three."""

from dataclasses import replace

import pytest

from game.decks.boxes import Box
from game.model.cards import Action, Excuse
from game.model.events import Joined, Left
from game.model.faults import Fault
from game.model.moves import Discard, Pass, Question
from game.model.players import Player
from game.model.table import RuleSet
from game.rules import referee
from tests.rules.random_play import new_game, player
from tests.rules.scenes import (
    ana_has_declined,
    ana_is_accused,
    ana_pleads,
    ana_speaks,
    ben_wants_to_interrupt,
    wither,
)
from tests.rules.tables import classic_table, refused, scored_table

either_table = pytest.mark.parametrize("scene", [ana_speaks, ana_is_accused])


@either_table
def test_a_latecomer_is_announced_and_waits_with_no_cards(scene):
    table = scene()
    table.zoe.joins()
    assert table.news == (Joined(table.zoe.seat, "Zoe", 0),)
    assert (table.zoe.hand, table.zoe.choices, table.awaited) == ((0, 0), set(), ["Ana"])


def test_a_classic_latecomer_is_dealt_in_at_the_next_look_and_no_sooner():
    table = ana_speaks()
    table.zoe.joins()
    table.ana.tells_and_blames("Ben")
    assert table.zoe.hand == (0, 0)
    table.olga.looks_at("Ben")
    assert (table.zoe.hand, table.public.latecomers) == ((3, 3), ())
    assert table.olga.targets(Question) == ["Ana", "Cy", "Zoe"]


def test_a_latecomer_waits_for_a_plea_to_be_settled():
    table = ana_pleads()
    table.zoe.joins()
    table.pile_holds(Action, "9 blame")
    assert table.zoe.hand == (0, 0)
    table.olga.is_moved()
    assert table.zoe.hand == (3, 3)


def test_a_scored_latecomer_is_dealt_in_at_the_next_round():
    table = ana_has_declined()
    table.zoe.joins()
    table.ana.passes()
    assert (table.zoe.hand, table.zoe.choices) == ((5, 3), {Discard, Pass})


def test_a_latecomer_starts_on_the_lowest_look_count_among_the_minions():
    table = classic_table(3)
    table.ana.has_looks(2)
    table.zoe.joins()
    table.olga.looks_at("Ben")
    assert table.looks == {"Ana": 2, "Ben": 1, "Zoe": 1}


def test_a_latecomer_starts_with_no_points_whatever_they_arrive_with():
    table = scored_table()
    claim = Player(table.zoe.seat, "Zoe", points=tuple(table.pile(Excuse)[:2]))
    table.record(referee.join(table.state, claim))
    wither(table, "Cy")
    assert (table.zoe.hand, table.points) == ((5, 3), {})


def test_a_latecomer_never_starts_on_a_third_look():
    table = ana_pleads(3)
    table.ben.leaves()
    table.zoe.joins()
    assert table.looks == {"Ana": 3, "Zoe": 2}


def test_a_latecomer_gets_a_turn_in_a_first_round_that_is_still_going():
    table = ana_speaks(3, first_round=True)
    table.zoe.joins()
    table.olga.looks_at("Ana")
    assert table.olga.targets(Question) == ["Zoe"]


def test_a_latecomer_does_not_bring_the_first_round_back():
    table = classic_table()
    table.zoe.joins()
    table.olga.looks_at("Ana")
    table.olga.questions("Zoe")
    with refused():
        table.zoe.blames_for_free("Cy")


@pytest.mark.parametrize(("kind", "cards"), [(Excuse, "4 excuses"), (Action, "2 blame")])
def test_a_latecomer_keeps_waiting_if_a_pile_cannot_give_a_whole_hand(kind, cards):
    table = scored_table()
    table.zoe.joins()
    table.pile_holds(kind, cards)
    wither(table, "Cy")
    assert (table.zoe.hand, len(table.public.latecomers)) == ((0, 0), 1)


def test_latecomers_are_dealt_in_order_of_arrival_as_far_as_the_piles_go():
    table = scored_table()
    table.pile_begins_with(Excuse, "5 excuses")
    table.pile_begins_with(Action, "")
    table.yan.joins()
    table.zoe.joins()
    wither(table, "Cy")
    assert (table.yan.hand, table.zoe.hand) == ((5, 3), (0, 0))


@either_table
def test_a_latecomer_may_leave_before_being_dealt_in(scene):
    table = scene()
    before = table.state
    table.zoe.joins()
    table.zoe.leaves()
    assert (table.state, table.news) == (before, (Left(table.zoe.seat),))


def test_a_latecomer_needs_a_name_and_a_seat_of_their_own():
    state, _ = referee.join(new_game(RuleSet.CLASSIC), player(9))
    with refused(Fault.NAME_TAKEN):
        referee.join(state, replace(player(9), seat=10))
    with refused(Fault.NOT_YOUR_SEAT):
        referee.join(state, Player(1, "Zoe"))


@pytest.mark.parametrize(
    ("box", "most", "fault"),
    [(Box.RED, 13, Fault.DECK_TOO_SMALL), (Box.BOTH, 16, Fault.TOO_MANY_PLAYERS)],
)
def test_waiting_latecomers_count_towards_a_full_table(box, most, fault):
    state, _ = referee.join(new_game(RuleSet.CLASSIC, box, most - 1), player(20))
    with refused(fault):
        referee.join(state, player(21))


@either_table
def test_below_three_players_the_table_waits(scene):
    table = scene(3)
    table.ben.leaves()
    assert (table.awaited, table.may_cut_in, table.olga.choices) == ([], [], set())
    with refused(Fault.TOO_FEW_PLAYERS):
        table.ana.owns_up()


@either_table
def test_a_waiting_table_deals_a_newcomer_in_at_once_and_plays_on(scene):
    table = scene(3)
    table.ben.leaves()
    table.zoe.joins()
    assert (table.zoe.actions, table.awaited) == (3, ["Ana"])


@either_table
def test_a_latecomer_steps_in_when_the_table_would_fall_below_three(scene):
    table = scene(3)
    table.zoe.joins()
    table.ben.leaves()
    assert (table.zoe.actions, table.awaited) == (3, ["Ana"])


def test_a_classic_table_may_end_with_no_culprit():
    table = ana_speaks(3)
    table.ben.leaves()
    table.adjourns()
    assert (table.culprits, table.winners, table.next_overlord) == ([], [], "Olga")


def test_ending_in_the_middle_of_a_turn_clears_the_table():
    table = ana_speaks()
    told = table.ana.excuse()
    table.ana.tells()
    table.adjourns()
    assert (table.discards, table.public.laid) == ({told}, set())


def test_ending_withdraws_any_interrupt_on_offer():
    table = ben_wants_to_interrupt()
    table.adjourns()
    assert table.ben.view.hand.bid is None


def test_a_scored_table_that_ends_early_counts_its_points():
    table = scored_table(3)
    table.ana.has_points(1)
    table.ben.leaves()
    table.adjourns()
    assert (table.culprits, table.winners) == ([], ["Ana"])


@either_table
def test_nobody_comes_or_goes_after_the_verdict(scene):
    table = scene()
    table.adjourns()
    for change in (table.zoe.joins, table.ana.leaves, table.adjourns):
        with refused(Fault.GAME_OVER):
            change()
