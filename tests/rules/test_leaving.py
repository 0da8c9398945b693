"""Leaving, in every phase and role. Ana sits on Olga's left, and so is her heir."""

import pytest

from game.model.cards import Action
from game.model.events import Crowned, Left, MercyStood
from game.model.faults import Fault
from game.model.moves import Blame, Hear, JudgePlea, LookAtBoth, Mercy, Pass, Question
from tests.rules.scenes import (
    ana_and_ben_bounce,
    ana_and_ben_plead,
    ana_has_answered,
    ana_has_declined,
    ana_is_accused,
    ana_may_blame,
    ana_pleads,
    ana_speaks,
    ben_wants_to_interrupt,
    falter,
)
from tests.rules.tables import classic_table, refused, scored_table


def before_the_draw():
    return scored_table(before_draw=True)


def ana_is_challenged():
    table = ana_has_answered()
    table.olga.challenges("event")
    return table


def ana_has_begged():
    table = ana_has_declined()
    table.ana.begs()
    return table


def cy_has_answered():
    table = scored_table(5)
    table.olga.accuses("Cy")
    table.cy.answers()
    return table


ANA_HAS_THE_FLOOR = [
    ana_speaks,
    ana_pleads,
    ana_is_accused,
    ana_has_answered,
    ana_is_challenged,
    ben_wants_to_interrupt,
    ana_may_blame,
    ana_has_declined,
]
EVERY_PHASE = [*ANA_HAS_THE_FLOOR, ana_has_begged, classic_table, scored_table, before_the_draw]

# Both rule sets


@pytest.mark.parametrize("scene", EVERY_PHASE)
def test_a_bystanders_cards_are_discarded_and_play_goes_on(scene):
    table = scene()
    held, speaker, awaited = table.cy.cards, table.speaker, table.awaited
    table.cy.leaves()
    assert table.news == (Left(table.cy.seat),)
    assert held <= table.discards
    assert (table.speaker, table.awaited) == (speaker, [name for name in awaited if name != "Cy"])


@pytest.mark.parametrize("scene", [*ANA_HAS_THE_FLOOR, ana_has_begged])
def test_when_the_speaker_leaves_there_is_no_look_and_the_overlord_starts_afresh(scene):
    table = scene()
    table.ana.leaves()
    assert table.news == (Left(table.ana.seat),)
    assert table.olga.targets(Question) == ["Ben", "Cy"]


@pytest.mark.parametrize("scene", EVERY_PHASE)
def test_a_departing_overlords_role_passes_to_the_left(scene):
    table = scene()
    table.olga.leaves()
    assert table.news[:2] == (Left(table.olga.seat), Crowned(table.ana.seat))
    assert table.overlord.name == "Ana"


@pytest.mark.parametrize("scene", ANA_HAS_THE_FLOOR)
def test_a_speaker_who_inherits_the_throne_owes_nothing_and_starts_afresh(scene):
    table = scene()
    table.olga.leaves()
    assert (table.looks, table.ana.targets(Question)) == ({}, ["Ben", "Cy"])


@pytest.mark.parametrize("scene", [ana_speaks, ana_is_accused])
def test_the_last_player_cannot_leave(scene):
    table = scene(3)
    table.olga.leaves()
    table.ana.leaves()
    with refused(Fault.LAST_PLAYER):
        table.ben.leaves()


def test_nobody_leaves_twice():
    table = classic_table()
    table.cy.leaves()
    with refused():
        table.cy.leaves()


# Classic


def test_a_classic_heir_gives_up_their_hand_and_looks():
    table = classic_table()
    table.ana.has_looks(2)
    held = table.ana.cards
    table.olga.leaves()
    assert (table.ana.hand, table.looks, table.discards) == ((0, 0), {}, held)


def test_a_turn_goes_on_under_a_new_overlord():
    table = classic_table(5)
    table.olga.questions("Ben")
    table.ben.tells()
    table.olga.leaves()
    assert (table.awaited, table.ben.targets(Blame)) == (["Ben"], ["Cy", "Dee"])


def test_a_departing_speakers_played_cards_are_discarded_too():
    table = ana_speaks()
    held = table.ana.cards
    table.ana.tells()
    table.ana.leaves()
    assert (table.discards, table.public.story) == (held, ())


def test_the_heir_judges_an_open_plea():
    table = classic_table()
    table.ben.has_looks(2)
    table.olga.looks_at("Ben")
    table.olga.leaves()
    assert (table.speaker, table.ana.choices) == ("Ben", {JudgePlea})


def test_when_the_first_of_two_pleaders_leaves_the_second_pleads():
    table = ana_and_ben_plead()
    table.ana.leaves()
    assert (table.speaker, table.olga.choices) == ("Ben", {JudgePlea})


def test_when_the_second_pleader_leaves_a_sentence_on_the_first_stands():
    table = ana_and_ben_plead()
    table.olga.is_unmoved()
    table.ben.leaves()
    assert table.culprits == ["Ana"]


def test_a_condemned_minion_who_leaves_before_the_verdict_is_not_in_it():
    table = ana_and_ben_plead()
    table.olga.is_unmoved()
    table.ana.leaves()
    table.olga.is_unmoved()
    assert table.culprits == ["Ben"]


def test_a_sentence_already_passed_stands_if_the_game_is_ended_during_the_second_plea():
    table = ana_and_ben_plead()
    table.olga.is_unmoved()
    table.adjourns()
    assert table.culprits == ["Ana"]


@pytest.mark.parametrize("leaver", ["Ana", "Ben", "Olga"])
def test_ping_pong_is_forgotten_when_one_of_the_pair_is_no_longer_a_minion(leaver):
    table = ana_and_ben_bounce(3, players=5)
    table.seated(leaver).leaves()
    assert LookAtBoth not in table.overlord.choices


def test_ping_pong_is_not_forgotten_when_a_bystander_leaves():
    table = ana_and_ben_bounce(3, players=5)
    table.dee.leaves()
    assert LookAtBoth in table.olga.choices


def test_the_overlord_may_question_the_pair_when_no_other_minion_is_left():
    table = ana_and_ben_bounce(3)
    table.olga.looks_at_both()
    table.cy.leaves()
    assert table.olga.targets(Question) == ["Ana", "Ben"]


def test_the_first_round_does_not_wait_for_a_leaver():
    table = ana_speaks(first_round=True)
    table.cy.leaves()
    table.ana.blames_for_free("Ben")
    table.ben.blames_for_free("Ana")
    table.ana.tells_and_blames("Ben")
    assert table.ana.actions == 2


def test_in_the_first_round_the_overlord_chooses_freely_if_the_one_punished_leaves():
    table = ana_speaks(first_round=True)
    table.olga.looks_at("Ana")
    table.ana.leaves()
    assert table.olga.targets(Question) == ["Ben", "Cy"]


# Scored


def test_a_leavers_points_are_discarded():
    table = ana_may_blame()
    [point] = table.public.player(table.ana.seat).points
    table.ana.leaves()
    assert point in table.discards
    assert table.points == {}


def test_a_scored_heir_keeps_their_hand_looks_and_points():
    table = ana_may_blame()
    table.ana.has_looks(1)
    held = table.ana.cards
    table.olga.leaves()
    assert (table.ana.cards, table.looks, table.points) == (held, {"Ana": 1}, {"Ana": 1})


def test_an_inherited_reign_breaks_a_tie():
    table = scored_table()
    table.olga.leaves()
    table.adjourns()
    assert table.winners == ["Ana"]


def test_the_draw_goes_ahead_when_the_last_one_to_discard_leaves():
    table = scored_table(before_draw=True, ana="")
    for person in (table.olga, table.ana, table.ben):
        person.passes()
    table.cy.leaves()
    assert (table.ana.hand, table.olga.choices) == ((5, 3), {Question})


def test_a_leavers_actions_are_reshuffled():
    table = scored_table(before_draw=True, ana="5 excuses")
    table.pile_holds(Action, "")
    table.cy.leaves()
    table.everyone_passes()
    assert table.ana.actions == 3


def test_the_speaker_may_blame_when_the_last_one_to_react_leaves():
    table = ana_has_answered()
    table.olga.passes()
    table.ben.passes()
    table.cy.leaves()
    assert table.ana.choices == {Blame, Pass}


def test_a_leavers_bid_lapses_while_the_table_reacts():
    table = ana_has_answered()
    table.ben.interrupts()
    table.ben.leaves()
    table.everyone_passes()
    assert table.ana.choices == {Blame, Pass}


def test_a_leavers_bid_lapses_while_the_overlord_rules():
    table = ben_wants_to_interrupt()
    table.ben.leaves()
    assert table.ana.choices == {Blame, Pass}


def test_a_bidder_keeps_their_card_when_the_speaker_leaves():
    table = ben_wants_to_interrupt()
    table.ana.leaves()
    assert (table.ben.actions, table.ben.view.hand.bid) == (3, None)


def test_a_departing_overlords_chance_to_challenge_lapses():
    table = cy_has_answered()
    table.olga.leaves()
    assert table.awaited == ["Ben", "Dee"]


def test_an_heir_takes_back_their_own_bid_and_rules_on_the_others():
    table = cy_has_answered()
    table.ana.interrupts()
    table.ben.interrupts()
    table.everyone_passes()
    table.olga.leaves()
    assert (table.ana.targets(Hear), table.ana.view.hand.bid) == (["Ben"], None)


def test_an_heir_takes_the_excuse_that_fails_the_old_overlords_challenge():
    table = cy_has_answered()
    table.olga.challenges("event")
    table.olga.leaves()
    table.cy.declines()
    assert table.points == {"Ana": 1}


def test_a_blame_must_still_be_answered_after_the_blamer_leaves():
    table = ana_may_blame()
    table.ana.blames_for("Ben", "place")
    table.ana.leaves()
    assert table.awaited == ["Ben"]


def test_a_look_on_its_way_is_not_stopped_by_the_overlord_leaving():
    table = scored_table()
    falter(table, "Cy")
    table.olga.leaves()
    assert table.cy.choices == {Mercy, Pass}


def test_mercy_stands_if_the_overlord_leaves_and_the_heir_has_the_next_round():
    table = scored_table()
    falter(table, "Cy")
    table.cy.begs()
    table.olga.leaves()
    assert MercyStood(table.cy.seat) in table.news
    assert (table.looks, table.public.round, table.overlord.name) == ({}, 2, "Ana")
