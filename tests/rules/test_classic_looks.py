"""Classic Looks, the plea and the end of the game."""

import pytest

from game.model.cards import Action
from game.model.events import Ended, PleaJudged, Withered
from game.model.faults import Fault
from game.model.moves import JudgePlea, Look, Question
from game.model.reasons import OVERLORD_REASONS
from tests.rules.scenes import ana_pleads, ana_speaks
from tests.rules.tables import classic_table, refused


def test_the_overlord_may_look_at_any_minion_at_any_time():
    table = classic_table()
    assert table.olga.targets(Look) == ["Ana", "Ben", "Cy"]
    table.olga.questions("Ana")
    assert table.olga.targets(Look) == ["Ana", "Ben", "Cy"]
    table.ana.tells(3)
    assert table.olga.targets(Look) == ["Ana", "Ben", "Cy"]
    table.olga.looks_at("Ana")
    assert table.olga.targets(Look) == ["Ana", "Ben", "Cy"]


@pytest.mark.parametrize("reason", OVERLORD_REASONS)
def test_a_look_comes_with_a_reason_or_none(reason):
    table = classic_table()
    table.olga.looks_at("Ben", reason)
    assert table.news == (Withered(table.ben.seat, reason, 1),)


def test_only_the_overlord_gives_looks():
    table = ana_speaks()
    with refused():
        table.ben.looks_at("Ana")


def test_after_a_look_the_minion_discards_their_hand_and_draws_three_and_three():
    table = ana_speaks(ana="1 excuse, 4 blame")
    old = table.ana.cards
    table.olga.looks_at("Ana")
    assert (table.looks, table.ana.hand, table.discards) == ({"Ana": 1}, (3, 3), old)


def test_after_a_look_the_overlord_questions_a_different_minion():
    table = ana_speaks()
    table.olga.looks_at("Ana")
    assert table.awaited == ["Olga"]
    assert table.olga.targets(Question) == ["Ben", "Cy"]


def test_a_look_on_a_bystander_ends_the_speakers_turn_with_no_refill():
    table = ana_speaks()
    told = table.ana.excuse()
    table.ana.tells()
    table.olga.looks_at("Ben")
    assert (table.speaker, table.ana.hand) == (None, (2, 3))
    assert told in table.discards
    assert table.olga.targets(Question) == ["Ana", "Cy"]


def test_a_second_look_brings_no_plea():
    table = classic_table()
    table.olga.looks_at("Ana")
    table.olga.looks_at("Ana")
    assert (table.looks, table.olga.choices) == ({"Ana": 2}, {Question, Look})


def test_on_the_third_look_the_minion_pleads_with_no_cards():
    table = ana_pleads()
    assert (table.looks, table.speaker, table.awaited) == ({"Ana": 3}, "Ana", ["Olga"])
    assert table.ana.hand == (0, 0)


def test_while_a_plea_is_open_there_is_no_look_and_no_cutting_in():
    table = ana_pleads()
    assert table.olga.choices == {JudgePlea}
    assert table.ana.choices == table.ben.choices == set()


def test_a_moved_overlord_turns_up_an_action_and_no_skull_spares_the_minion():
    table = ana_pleads()
    [card] = table.pile_holds(Action, "blame")
    table.olga.is_moved()
    assert table.news == (PleaJudged(table.ana.seat, spared=True, card=card),)


def test_a_spared_minion_is_back_on_two_looks_with_a_fresh_hand():
    table = ana_pleads()
    table.pile_holds(Action, "4 blame")
    table.olga.is_moved()
    assert (table.looks, table.ana.hand) == ({"Ana": 2}, (3, 3))
    assert table.news[0].card in table.discards
    assert table.olga.targets(Question) == ["Ben", "Cy"]


def test_a_spared_minion_may_plead_again_at_the_next_look():
    table = ana_pleads()
    table.pile_holds(Action, "blame")
    table.olga.is_moved()
    table.olga.looks_at("Ana")
    assert table.olga.choices == {JudgePlea}


def test_a_skull_condemns_the_minion_and_ends_the_game():
    table = ana_pleads()
    [skull] = table.pile_holds(Action, "blame/skull")
    table.olga.is_moved()
    assert table.news[0] == PleaJudged(table.ana.seat, spared=False, card=skull)
    assert table.culprits == ["Ana"]


def test_a_refused_plea_condemns_the_minion_with_no_card_turned_and_no_winner():
    table = ana_pleads()
    table.olga.is_unmoved()
    assert table.news == (PleaJudged(table.ana.seat, spared=False), Ended((table.ana.seat,), ()))


def test_the_loser_is_proposed_as_the_next_overlord():
    table = classic_table()
    table.ben.has_looks(2)
    table.olga.looks_at("Ben")
    table.olga.is_unmoved()
    assert table.next_overlord == "Ben"


def test_nobody_moves_after_the_verdict():
    table = ana_pleads()
    table.olga.is_unmoved()
    assert table.awaited == []
    with refused(Fault.GAME_OVER):
        table.olga.looks_at("Ben")
