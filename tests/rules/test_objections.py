"""Why a card or a move is refused, and what a view may show."""

from dataclasses import replace

import pytest

from game.model.cards import Action, Excuse
from game.model.faults import Fault
from game.model.moves import Mercy, Pass, Question, Tell
from game.model.view import Hand
from game.rules import referee
from tests.rules.scenes import (
    ana_has_answered,
    ana_has_declined,
    ana_is_accused,
    ana_may_blame,
    ana_pleads,
    ana_speaks,
    ben_wants_to_interrupt,
)
from tests.rules.tables import classic_table, refused, scored_table


def first_round(**hands):
    return ana_speaks(first_round=True, **hands)


def objection_to_first_card(person):
    return person.objection(person.view.hand.cards[0])


@pytest.mark.parametrize(
    ("scene", "who", "hand", "fault"),
    [
        (ana_speaks, "ana", "excuse", None),
        (ana_speaks, "ben", "excuse, interrupt", None),
        (classic_table, "ana", "excuse, either", Fault.NOBODY_SPEAKS),
        (ana_pleads, "ben", "excuse, either", Fault.NOBODY_SPEAKS),
        (ana_speaks, "ana", "blame, swap", Fault.NEEDS_EXCUSE),
        (ana_speaks, "ana", "interrupt, swap", Fault.OWN_TURN),
        (ana_speaks, "ana", "no way, swap", Fault.OWN_TURN),
        (first_round, "ana", "either, swap", Fault.BLAME_IS_FREE),
        (ana_speaks, "ben", "excuse, blame", Fault.NEEDS_INTERRUPT),
        (ana_speaks, "ben", "interrupt", Fault.NEEDS_EXCUSE),
        (ana_speaks, "ben", "no way", Fault.NEEDS_EXCUSE),
        (ana_speaks, "ben", "blame", Fault.NOT_YOUR_TURN),
        (ana_speaks, "ben", "swap", Fault.NOT_YOUR_TURN),
        (scored_table, "olga", "blame", Fault.NOT_NOW),
        (ana_is_accused, "ana", "place", None),
        (ana_is_accused, "ana", "blame", Fault.NOT_NOW),
        (ana_is_accused, "ben", "place", Fault.NOT_YOUR_TURN),
        (ana_has_answered, "olga", "interrupt", Fault.NEEDS_BLAME),
        (ana_has_answered, "ben", "interrupt/place", Fault.WRONG_TYPE),
        (ana_has_answered, "ben", "swap/place", Fault.WRONG_TYPE),
        (ana_has_answered, "ben", "blame/person", Fault.NEEDS_INTERRUPT),
        (ana_has_answered, "ben", "person", Fault.NOT_NOW),
        (ben_wants_to_interrupt, "olga", "blame", Fault.NEEDS_INTERRUPT),
        (ana_may_blame, "ana", "person, interrupt", Fault.NEEDS_BLAME),
        (ana_has_declined, "ana", "blame/skull", Fault.HAS_SKULL),
    ],
)
def test_a_card_that_cannot_be_played_says_why(scene, who, hand, fault):
    assert objection_to_first_card(getattr(scene(**{who: hand}), who)) == fault


def test_a_fourth_excuse_is_enough_told():
    table = ana_speaks(ana="4 excuses, blame")
    table.ana.tells(3)
    assert table.ana.objection(table.ana.excuse()) == Fault.ENOUGH_TOLD


def test_a_swap_after_an_excuse_is_too_late():
    table = ana_speaks(ana="2 excuses, swap")
    table.ana.tells()
    assert table.ana.objection(table.ana.action("swap")) == Fault.SWAP_TOO_LATE


def test_a_late_interrupt_is_told_that_the_blame_has_begun():
    table = ana_speaks()
    table.ana.tells(3)
    assert {table.ben.objection(card) for card in table.ben.cards} == {Fault.BLAME_BEGUN}
    with refused(Fault.BLAME_BEGUN):
        table.ben.cuts_in()


def test_an_excuse_that_does_not_meet_a_blame_has_the_wrong_type():
    table = ana_may_blame(ben="place")
    table.ana.blames_for("Ben", "monster")
    assert table.ben.objection(table.ben.excuse()) == Fault.WRONG_TYPE


def test_no_card_is_playable_at_a_waiting_table_or_after_the_verdict():
    table = ana_speaks(3)
    table.ben.leaves()
    assert objection_to_first_card(table.ana) == Fault.TOO_FEW_PLAYERS
    table.adjourns()
    assert objection_to_first_card(table.ana) == Fault.GAME_OVER


def test_a_card_held_by_another_gets_the_same_refusal_as_one_in_the_pile():
    table = ana_speaks()
    for card in (table.ben.excuse(), table.pile(Excuse)[0]):
        with refused(Fault.NOT_IN_HAND):
            table.ana.plays(Tell(card))


def test_someone_who_is_not_seated_cannot_move():
    table = classic_table()
    with refused(Fault.NOT_YOUR_SEAT):
        table.zoe.plays(Question(table.ana.seat))


def test_a_move_of_the_other_rule_set_is_refused():
    table = ana_speaks()
    with refused(Fault.NOT_NOW):
        table.ana.plays(Pass())


def test_a_card_is_played_as_the_deck_has_it_whatever_the_move_says():
    table = ana_has_declined(ana="2 either")
    table.ana.plays(Mercy(replace(table.ana.action("either"), skull=True)))
    assert [card.skull for card in table.discards if isinstance(card, Action)] == [False]


def test_an_onlooker_sees_no_hand_and_has_no_move():
    view = ana_speaks().state.view(None)
    assert (view.hand, referee.legal_moves(view)) == (Hand(), ())
