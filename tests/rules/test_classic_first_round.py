"""The first round of a classic game. Cy sits on Olga's right, and Olga on Ana's."""

from game.model.cards import Action
from game.model.moves import Blame, Question, Tell
from tests.rules.scenes import ana_speaks
from tests.rules.tables import classic_table, refused


def first_round(players=4, **hands):
    return ana_speaks(players, first_round=True, **hands)


def test_the_blame_goes_to_the_minion_on_the_right():
    table = classic_table(5, first_round=True)
    table.olga.questions("Cy")
    assert table.cy.targets(Blame) == ["Ben"]


def test_the_blame_skips_the_overlord():
    assert first_round().ana.targets(Blame) == ["Cy"]


def test_the_blame_takes_no_action_card():
    table = first_round()
    with refused():
        table.ana.tells_and_blames("Cy")
    table.ana.blames_for_free("Cy")
    assert table.ana.actions == 3


def test_the_free_blame_still_needs_an_excuse():
    table = first_round()
    with refused():
        table.ana.blames("Cy", action=None)


def test_a_minion_with_no_excuse_still_gets_a_look():
    assert first_round(ana="3 blame").looks == {"Ana": 1}


def test_the_free_blame_refills_excuses():
    table = first_round()
    table.ana.tells(2)
    table.ana.blames("Cy", action=None)
    assert table.ana.excuses == 3


def test_the_victim_of_a_free_blame_draws_no_action():
    table = first_round()
    table.ana.blames_for_free("Cy")
    assert (table.speaker, table.cy.actions) == ("Cy", 3)


def test_lacking_a_blame_card_is_harmless():
    assert first_round(ana="3 excuses, interrupt").ana.choices == {Tell, Blame}


def test_lacking_a_blame_card_is_harmless_after_no_way_too():
    table = first_round(ben="excuse, no way")
    table.pile_begins_with(Action, "interrupt")
    table.ben.says_no_way()
    assert (table.looks, table.ana.actions, table.ana.choices) == ({}, 1, {Tell, Blame})


def test_interrupts_work_as_usual():
    table = first_round()
    table.ben.cuts_in()
    assert (table.speaker, table.ben.hand) == ("Ana", (2, 2))


def test_the_free_blame_begins_with_the_last_excuse_even_with_no_blame_card():
    table = first_round(ana="1 excuse")
    table.ana.tells()
    assert table.may_cut_in == []


def test_the_last_minion_also_blames_to_the_right_for_free():
    table = first_round()
    table.ana.blames_for_free("Cy")
    table.cy.blames_for_free("Ben")
    assert table.ben.targets(Blame) == ["Ana"]
    table.ben.blames_for_free("Ana")
    assert table.ana.actions == 3


def test_once_every_minion_has_had_a_turn_a_blame_takes_a_card_and_any_victim():
    table = first_round()
    table.ana.blames_for_free("Cy")
    table.cy.blames_for_free("Ben")
    table.ben.blames_for_free("Ana")
    assert table.ana.targets(Blame) == ["Ben", "Cy"]
    with refused():
        table.ana.blames_for_free("Cy")


def test_after_a_look_the_overlord_questions_the_minion_right_of_the_one_punished():
    table = first_round(6)
    table.olga.looks_at("Dee")
    assert table.olga.targets(Question) == ["Cy"]


def test_after_a_look_minions_who_have_had_their_turn_are_skipped():
    table = first_round(5)
    table.olga.looks_at("Ben")
    assert table.olga.targets(Question) == ["Dee"]


def test_skipping_may_leave_only_the_minion_just_punished():
    table = first_round()
    table.ana.blames_for_free("Cy")
    table.olga.looks_at("Ben")
    assert table.olga.targets(Question) == ["Ben"]


def test_a_look_that_ends_a_turn_uses_it_up():
    table = first_round(3)
    table.olga.looks_at("Ana")
    table.olga.questions("Ben")
    table.ben.blames_for_free("Ana")
    with refused():
        table.ana.blames_for_free("Ben")


def test_a_look_during_the_last_first_turn_frees_the_overlords_choice():
    table = first_round()
    table.ana.blames_for_free("Cy")
    table.cy.blames_for_free("Ben")
    table.olga.looks_at("Ben")
    assert table.olga.targets(Question) == ["Ana", "Cy"]


def test_a_second_turn_is_free_too_while_somebody_awaits_their_first():
    table = first_round()
    table.olga.looks_at("Cy")
    table.olga.questions("Ben")
    table.ben.blames_for_free("Ana")
    table.ana.blames_for_free("Cy")
    assert table.speaker == "Cy"


def test_the_table_may_turn_the_first_round_off():
    table = ana_speaks(first_round=False)
    table.ana.tells_and_blames("Ben")
    assert (table.speaker, table.ana.actions) == ("Ben", 2)
