"""The blame bouncing between the same two minions."""

import pytest

from game.model.cards import Action
from game.model.events import Withered
from game.model.moves import LookAtBoth, Question
from game.model.reasons import Reason
from tests.rules.scenes import ana_and_ben_bounce, ana_and_ben_plead, ana_speaks


def test_the_blame_may_bounce_twice():
    assert LookAtBoth not in ana_and_ben_bounce(2).olga.choices


@pytest.mark.parametrize("times", [3, 4])
def test_from_the_third_time_the_overlord_is_offered_one_look_for_both(times):
    assert LookAtBoth in ana_and_ben_bounce(times).olga.choices


def test_the_look_for_both_is_never_automatic():
    table = ana_and_ben_bounce(5)
    assert (table.looks, table.speaker) == ({}, "Ben")


def test_it_is_not_offered_with_only_two_minions():
    assert LookAtBoth not in ana_and_ben_bounce(4, players=3).olga.choices


def test_blaming_a_third_minion_starts_the_count_again():
    table = ana_and_ben_bounce(3)
    table.ben.tells_and_blames("Cy")
    table.cy.tells_and_blames("Ben")
    assert LookAtBoth not in table.olga.choices


def test_blame_that_goes_round_the_table_is_no_ping_pong():
    table = ana_speaks()
    table.ana.tells_and_blames("Ben")
    table.ben.tells_and_blames("Cy")
    table.cy.tells_and_blames("Ana")
    assert LookAtBoth not in table.olga.choices


def test_a_look_starts_the_count_again():
    table = ana_and_ben_bounce(2)
    table.olga.looks_at("Cy")
    table.olga.questions("Ana")
    table.ana.tells_and_blames("Ben")
    assert LookAtBoth not in table.olga.choices


def test_each_of_the_pair_gets_a_look_and_a_fresh_hand():
    table = ana_and_ben_bounce(3)
    old = table.ana.cards | table.ben.cards
    table.olga.looks_at_both()
    assert table.news == tuple(
        Withered(p.seat, Reason.PING_PONG, 1) for p in (table.ana, table.ben)
    )
    assert table.ana.hand == table.ben.hand == (3, 3)
    assert old <= table.discards


def test_the_overlord_then_questions_someone_outside_the_pair():
    table = ana_and_ben_bounce(3, players=5)
    table.olga.looks_at_both()
    assert table.olga.targets(Question) == ["Cy", "Dee"]


def test_only_the_one_who_reaches_a_third_look_pleads():
    table = ana_and_ben_bounce(3)
    table.ben.has_looks(2)
    table.olga.looks_at_both()
    table.olga.is_unmoved()
    assert table.culprits == ["Ben"]


@pytest.mark.parametrize(("times", "last_blamer"), [(3, "Ana"), (4, "Ben")])
def test_if_both_reach_a_third_look_the_last_blamer_pleads_first(times, last_blamer):
    table = ana_and_ben_bounce(times)
    table.ana.has_looks(2)
    table.ben.has_looks(2)
    table.olga.looks_at_both()
    assert table.speaker == last_blamer


def test_both_can_lose():
    table = ana_and_ben_plead()
    table.olga.is_unmoved()
    assert table.speaker == "Ben"
    table.olga.is_unmoved()
    assert table.culprits == ["Ana", "Ben"]


def test_sparing_the_second_does_not_save_the_first():
    table = ana_and_ben_plead()
    table.pile_holds(Action, "blame")
    table.olga.is_unmoved()
    table.olga.is_moved()
    assert table.culprits == ["Ana"]


def test_if_both_are_spared_play_goes_on_outside_the_pair():
    table = ana_and_ben_plead()
    table.pile_holds(Action, "8 blame")
    table.olga.is_moved()
    table.olga.is_moved()
    assert table.looks == {"Ana": 2, "Ben": 2}
    assert table.olga.targets(Question) == ["Cy"]
