"""Classic play out of turn: Interrupt, No Way and who goes first."""

from game.model.cards import Action
from game.model.events import Contradicted, Interrupted, Withered
from game.model.moves import Blame, Interrupt, NoWay, Tell
from game.model.reasons import Reason
from tests.rules.scenes import ana_speaks
from tests.rules.tables import classic_table, refused


def test_an_interrupt_brings_its_excuse_into_the_story():
    table = ana_speaks()
    action, excuse = table.ben.action("interrupt"), table.ben.excuse()
    table.ben.cuts_in()
    assert table.news == (Interrupted(table.ben.seat, table.ana.seat, action, excuse),)
    assert [shown.excuse for shown in table.public.story] == [excuse]


def test_an_interrupt_does_not_move_the_turn_and_nobody_draws():
    table = ana_speaks()
    table.ben.cuts_in()
    assert (table.speaker, table.ana.hand, table.ben.hand) == ("Ana", (3, 3), (2, 2))


def test_an_interrupter_does_not_draw_when_the_turn_ends_either():
    table = ana_speaks()
    table.ben.cuts_in()
    table.ana.tells_and_blames("Cy")
    assert table.ben.hand == (2, 2)


def test_an_interrupting_excuse_is_not_one_of_the_speakers_three():
    table = ana_speaks()
    table.ben.cuts_in()
    table.ana.tells(3)
    assert table.ana.excuses == 0


def test_an_interrupting_excuse_is_not_enough_for_the_speakers_blame():
    table = ana_speaks()
    table.ben.cuts_in()
    with refused():
        table.ana.blames("Cy")


def test_a_minion_may_interrupt_again_and_again():
    table = ana_speaks()
    for _ in range(3):
        table.ben.cuts_in()
    assert table.ben.hand == (0, 0)


def test_cutting_in_needs_an_excuse():
    assert ana_speaks(ben="interrupt, no way").ben.choices == set()


def test_cutting_in_needs_a_card_that_allows_it():
    assert ana_speaks(ben="3 excuses, 3 blame").ben.choices == set()


def test_interrupt_and_no_way_do_not_stand_in_for_each_other():
    table = ana_speaks(ben="excuse, interrupt", cy="excuse, no way")
    assert (table.ben.choices, table.cy.choices) == ({Interrupt}, {NoWay})


def test_the_speaker_cannot_cut_in():
    assert ana_speaks(ana="3 excuses, either, no way").ana.choices == {Tell, Blame}


def test_nobody_cuts_in_while_no_minion_speaks():
    table = classic_table()
    assert (table.may_cut_in, table.ben.choices) == ([], set())


def test_the_blame_begins_with_the_third_excuse_and_ends_the_cutting_in():
    table = ana_speaks(ana="4 excuses, blame", cy="excuse, no way")
    table.ana.tells(2)
    assert table.may_cut_in == ["Ben", "Cy"]
    table.ana.tells()
    assert table.may_cut_in == []
    assert table.ben.choices == table.cy.choices == set()


def test_the_blame_also_begins_with_the_last_excuse_in_hand():
    table = ana_speaks(ana="1 excuse, blame")
    table.ana.tells()
    assert table.may_cut_in == []


def test_no_blame_begins_for_a_speaker_who_holds_none():
    table = ana_speaks(ana="1 excuse, interrupt")
    table.ana.tells()
    assert table.may_cut_in == ["Ben", "Cy"]


def test_no_blame_begins_before_any_excuse():
    assert ana_speaks(ana="swap, blame").may_cut_in == ["Ben", "Cy"]


def test_the_nearest_minion_clockwise_from_the_speaker_has_priority():
    table = classic_table(6)
    table.olga.questions("Cy")
    assert table.may_cut_in == ["Dee", "Eve", "Ana", "Ben"]


def test_the_chance_to_cut_in_is_offered_whatever_the_hands_hold():
    assert ana_speaks(ben="", cy="blame").may_cut_in == ["Ben", "Cy"]


def test_no_way_brings_its_excuse_into_the_story():
    table = ana_speaks(ben="excuse, no way")
    table.pile_begins_with(Action, "blame")
    action, excuse = table.ben.action("no way"), table.ben.excuse()
    table.ben.says_no_way()
    assert table.news == (Contradicted(table.ben.seat, table.ana.seat, action, excuse),)
    assert [shown.excuse for shown in table.public.story] == [excuse]
    assert table.ben.hand == (0, 0)


def test_after_no_way_the_speaker_discards_all_actions_and_draws_one():
    table = ana_speaks(ben="excuse, no way")
    [drawn] = table.pile_holds(Action, "blame")
    before = table.ana.view.hand
    table.ben.says_no_way()
    assert table.discards == set(before.actions)
    assert table.ana.cards == {*before.excuses, drawn}
    assert (table.speaker, table.looks) == ("Ana", {})


def test_after_no_way_a_card_that_cannot_blame_earns_a_look_at_once():
    table = ana_speaks(ben="excuse, no way")
    table.pile_begins_with(Action, "interrupt")
    table.ben.says_no_way()
    assert table.news[-1] == Withered(table.ana.seat, Reason.NO_BLAME, 1)


def test_no_way_can_hand_a_blame_to_a_speaker_who_was_about_to_own_up():
    table = ana_speaks(ana="1 excuse, interrupt", ben="excuse, no way")
    table.pile_begins_with(Action, "blame")
    table.ana.tells()
    table.ben.says_no_way()
    assert (table.ana.choices, table.may_cut_in) == ({Blame}, [])
