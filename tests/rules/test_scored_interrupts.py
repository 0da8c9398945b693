"""Scored play: Interrupt and Silence."""

import pytest

from game.model.events import Interrupted, Silenced
from game.model.moves import Blame, Hear, Interrupt, Pass, Silence
from tests.rules.scenes import ana_has_answered, ana_is_accused, ben_wants_to_interrupt
from tests.rules.tables import refused


def ben_and_cy_want_to_interrupt():
    table = ana_has_answered()
    table.cy.interrupts()
    table.ben.interrupts()
    table.olga.passes()
    return table


@pytest.mark.parametrize("card", ["interrupt/person", "either/person", "either/wild"])
def test_an_interrupt_has_the_type_of_the_excuse_or_is_wild(card):
    assert ana_has_answered(ben=card).ben.choices == {Interrupt, Pass}


@pytest.mark.parametrize("card", ["interrupt/place", "blame/person", "blame/wild"])
def test_no_other_card_interrupts(card):
    assert ana_has_answered(ben=card).ben.choices == {Pass}


def test_a_bid_names_no_card_until_the_overlord_rules():
    table = ana_has_answered()
    table.ben.interrupts()
    assert (table.news, table.discards, table.ben.actions) == ((), set(), 3)


def test_the_overlord_must_hear_or_silence_an_interrupter():
    table = ben_wants_to_interrupt()
    assert (table.awaited, table.olga.choices) == (["Olga"], {Hear, Silence})
    assert table.olga.targets(Hear) == table.olga.targets(Silence) == ["Ben"]


def test_a_heard_interrupter_spends_the_card_they_offered_and_becomes_the_speaker():
    table = ben_wants_to_interrupt(ben="person, swap/person, interrupt/person")
    card = table.ben.action("interrupt")
    table.olga.hears("Ben")
    assert table.news == (Interrupted(table.ben.seat, table.ana.seat, card),)
    assert (table.speaker, table.discards) == ("Ben", {card})


def test_even_a_wild_interrupt_owes_an_excuse_of_the_interrupted_type():
    table = ben_wants_to_interrupt(ben="person, place, either/wild")
    table.olga.hears("Ben")
    with refused():
        table.ben.answers("place")


def test_the_interrupted_excuse_still_scores_and_the_new_one_faces_the_table():
    table = ben_wants_to_interrupt()
    table.olga.hears("Ben")
    table.ben.answers("person")
    assert table.points == {"Ana": 1, "Ben": 1}
    assert table.awaited == ["Olga", "Ana", "Cy"]


def test_an_interrupter_who_plays_no_excuse_gets_a_look():
    table = ben_wants_to_interrupt(ben="place, interrupt")
    table.olga.hears("Ben")
    table.ben.declines()
    table.ben.passes()
    assert (table.looks, table.points) == ({"Ben": 1}, {"Ana": 1})


def test_if_several_try_the_overlord_picks_one_and_the_rest_keep_their_cards():
    table = ben_and_cy_want_to_interrupt()
    assert table.olga.targets(Hear) == ["Ben", "Cy"]
    table.olga.hears("Cy")
    assert (table.speaker, table.cy.actions, table.ben.actions) == ("Cy", 2, 3)
    assert table.ben.view.hand.bid is None


def test_the_order_of_the_bids_makes_no_difference():
    table = ben_and_cy_want_to_interrupt()
    assert table.public.phase.bidders == (table.ben.seat, table.cy.seat)


def test_any_interrupt_serves_as_silence_and_both_cards_are_discarded():
    table = ben_wants_to_interrupt(olga="interrupt/monster, blame")
    his, hers = table.ben.action("interrupt"), table.olga.action("interrupt")
    table.olga.silences("Ben")
    assert table.news == (Silenced(table.ben.seat, his, hers),)
    assert table.discards == {his, hers}


def test_a_blame_is_no_silence():
    assert ben_wants_to_interrupt(olga="3 blame").olga.choices == {Hear}


def test_after_silence_nobody_interrupts_and_the_speaker_may_blame():
    table = ben_and_cy_want_to_interrupt()
    table.olga.silences("Ben")
    assert (table.ana.choices, table.cy.choices, table.cy.actions) == ({Blame, Pass}, set(), 3)


def test_silence_lasts_only_until_a_new_excuse():
    table = ben_wants_to_interrupt()
    table.olga.silences("Ben")
    table.ana.blames_for("Cy", "place")
    table.cy.answers("place")
    assert Interrupt in table.ben.choices


def test_playing_the_last_action_as_interrupt_or_silence_draws_three():
    table = ben_wants_to_interrupt(olga="interrupt", ben="interrupt")
    table.olga.silences("Ben")
    assert table.olga.actions == table.ben.actions == 3


@pytest.mark.parametrize("card", ["swap", "no way"])
def test_swap_and_no_way_count_as_plain_interrupts(card):
    table = ana_has_answered(ben=f"person, {card}/person, blame", cy=f"{card}/place")
    hers = table.ana.cards
    assert table.cy.choices == {Pass}
    table.ben.interrupts(card)
    table.everyone_passes()
    table.olga.hears("Ben")
    assert (table.speaker, table.ana.cards) == ("Ben", hers)


@pytest.mark.parametrize("card", ["swap", "no way"])
def test_swap_and_no_way_serve_as_silence(card):
    assert Silence in ben_wants_to_interrupt(olga=card).olga.choices


def test_nobody_interrupts_before_an_excuse_is_played():
    assert ana_is_accused().ben.choices == set()
