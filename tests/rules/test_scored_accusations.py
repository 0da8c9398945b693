"""Scored play: answering, the challenge and the Blame."""

import pytest

from game.model.cards import PLAIN_TYPES, CardType
from game.model.events import Blamed, Challenged, Confiscated, Faltered, Told
from game.model.moves import Blame, Challenge, Interrupt, Mercy, OwnUp, Pass, Question
from game.model.phases import Answering, Cause
from game.model.reasons import Reason
from tests.rules.scenes import ana_has_answered, ana_is_accused, ana_may_blame
from tests.rules.tables import refused, scored_table


def test_the_overlord_accuses_any_minion_at_no_cost():
    table = scored_table()
    assert table.olga.targets(Question) == ["Ana", "Ben", "Cy"]
    table.olga.accuses("Ben")
    assert (table.awaited, table.olga.hand, table.ben.hand) == (["Ben"], (5, 3), (5, 3))


def test_there_are_no_looks_on_a_whim():
    table = scored_table()
    assert table.olga.choices == {Question}
    table.olga.accuses("Ana")
    assert table.olga.choices == set()


@pytest.mark.parametrize("kind", PLAIN_TYPES)
def test_the_accused_answers_with_any_excuse_for_a_point(kind):
    table = ana_is_accused(ana=f"{kind}, either")
    excuse = table.ana.excuse()
    table.ana.answers(kind)
    assert table.news == (Told(table.ana.seat, excuse),)
    assert table.public.player(table.ana.seat).points == (excuse,)


def test_a_plain_excuse_is_played_only_as_its_own_type():
    table = ana_is_accused(ana="person")
    with refused():
        table.ana.answers("place", using="person")


def test_a_wild_excuse_must_stand_for_one_of_the_five_types():
    table = ana_is_accused()
    with refused():
        table.ana.answers("wild")


def test_the_type_of_a_wild_excuse_is_fixed_as_it_is_played():
    table = ana_is_accused(ana="wild", ben="interrupt/place", cy="interrupt/event")
    table.ana.answers("place")
    assert (table.ben.choices, table.cy.choices) == ({Interrupt, Pass}, {Pass})
    assert table.public.story[-1].type is CardType.PLACE


def test_a_minion_may_decline_while_holding_a_fitting_excuse_and_faces_a_look():
    table = ana_is_accused()
    table.ana.declines()
    assert table.news == (Faltered(table.ana.seat, Reason.NO_EXCUSE),)


def test_a_minion_with_no_excuse_can_only_decline():
    assert ana_is_accused(ana="3 either").ana.choices == {OwnUp}


def test_after_an_excuse_everyone_but_the_speaker_is_asked_whatever_they_hold():
    assert ana_has_answered(olga="", ben="", cy="").awaited == ["Olga", "Ben", "Cy"]


def test_the_overlord_challenges_and_minions_interrupt():
    table = ana_has_answered()
    assert (table.olga.choices, table.ben.choices) == ({Challenge, Pass}, {Interrupt, Pass})
    assert table.ana.choices == set()


def test_a_challenge_costs_the_overlord_a_blame():
    table = ana_has_answered(olga="blame/event, interrupt")
    blame = table.olga.action("blame")
    with refused():
        table.olga.challenges("event", using="interrupt")
    table.olga.challenges("event")
    assert table.news == (Challenged(table.ana.seat, blame, CardType.EVENT),)
    assert (table.discards, table.olga.actions) == ({blame}, 1)


def test_a_challenge_has_the_type_of_its_card():
    table = ana_has_answered(olga="blame/event")
    with refused():
        table.olga.challenges("place")


def test_a_challenge_demands_a_second_excuse_of_its_type():
    table = ana_has_answered(ana="person, place, monster")
    table.olga.challenges("event")
    assert table.ana.choices == {OwnUp}


def test_when_a_challenge_is_met_both_excuses_score():
    table = ana_has_answered(ana="person, event")
    table.olga.challenges("event")
    table.ana.answers("event")
    assert table.points == {"Ana": 2}


def test_a_wild_excuse_meets_a_challenge_only_as_the_type_demanded():
    table = ana_has_answered()
    table.olga.challenges("event")
    with refused():
        table.ana.answers("place")
    table.ana.answers("event", using="wild")
    assert table.points == {"Ana": 2}


def test_the_second_excuse_cannot_be_challenged_and_is_the_one_to_interrupt():
    table = ana_has_answered(ben="interrupt/person", cy="interrupt/event")
    table.olga.challenges("event")
    table.ana.answers("event")
    assert (table.awaited, table.olga.choices) == (["Ben", "Cy"], set())
    assert (table.ben.choices, table.cy.choices) == ({Pass}, {Interrupt, Pass})


def test_when_a_challenge_is_not_met_the_overlord_takes_that_excuse_and_a_look_follows():
    table = ana_is_accused()
    table.ana.has_points(2)
    ana, challenged = table.ana.seat, table.ana.excuse()
    table.ana.answers()
    table.olga.challenges("event")
    table.ana.declines()
    assert table.news == (Confiscated(ana, challenged), Faltered(ana, Reason.NO_EXCUSE))
    assert table.points == {"Olga": 1, "Ana": 2}
    assert table.public.player(table.olga.seat).points == (challenged,)


def test_a_challenge_comes_before_an_interrupt_whose_card_is_kept():
    table = ana_has_answered()
    table.ben.interrupts()
    table.cy.passes()
    assert table.awaited == ["Olga"]
    table.olga.challenges("event")
    assert (table.awaited, table.ben.actions, table.ben.view.hand.bid) == (["Ana"], 3, None)


def test_an_overlord_who_let_an_excuse_pass_cannot_challenge_it_later():
    table = ana_has_answered()
    table.olga.passes()
    with refused():
        table.olga.challenges("event")


def test_when_nobody_reacts_the_speaker_may_blame():
    table = ana_may_blame()
    assert (table.awaited, table.ana.choices) == (["Ana"], {Blame, Pass})


def test_a_speaker_with_no_blame_is_still_asked():
    assert ana_may_blame(ana="person, interrupt").ana.choices == {Pass}


def test_a_blame_is_discarded_and_its_victim_draws_nothing():
    table = ana_may_blame(ben="5 excuses, 1 either")
    blame = table.ana.action("blame")
    table.ana.blames_for("Ben", "place")
    assert table.news == (Blamed(table.ana.seat, table.ben.seat, blame, CardType.PLACE),)
    assert (table.discards, table.ana.actions, table.ben.hand) == ({blame}, 2, (5, 1))


def test_the_table_knows_who_blamed_the_speaker_and_for_what():
    table = ana_may_blame()
    table.ana.blames_for("Ben", "place")
    ana, ben = table.ana.seat, table.ben.seat
    assert table.public.phase == Answering(ben, ana, Cause.BLAMED, CardType.PLACE)


def test_a_blamed_minion_must_play_an_excuse_of_the_blames_type():
    table = ana_may_blame(ana="person, blame/monster", ben="person, monster")
    table.ana.blames_for("Ben", "monster")
    with refused():
        table.ben.answers("person")
    table.ben.answers("monster")
    assert table.points == {"Ana": 1, "Ben": 1}


def test_the_answer_to_a_blame_may_be_challenged_or_interrupted():
    table = ana_may_blame()
    table.ana.blames_for("Ben", "monster")
    table.ben.answers("monster")
    assert table.awaited == ["Olga", "Ana", "Cy"]


def test_a_blamed_minion_who_declines_faces_a_look_and_loses_no_point():
    table = ana_may_blame()
    table.ben.has_points(1)
    table.ana.blames_for("Ben", "monster")
    table.ben.declines()
    assert (table.ben.choices, table.points) == ({Mercy, Pass}, {"Ana": 1, "Ben": 1})


def test_a_wild_blame_must_name_one_of_the_five_types():
    table = ana_may_blame()
    with refused():
        table.ana.blames_for("Ben", "wild")


def test_a_plain_blame_cannot_name_another_type():
    table = ana_may_blame(ana="person, blame/monster")
    with refused():
        table.ana.blames_for("Ben", "place")


def test_the_speaker_may_blame_anyone_else():
    assert ana_may_blame().ana.targets(Blame) == ["Olga", "Ben", "Cy"]


def test_blaming_the_overlord_earns_a_look():
    table = ana_may_blame()
    table.ana.blames_for("Olga", "place")
    assert table.news[-1] == Faltered(table.ana.seat, Reason.BLAMED_OVERLORD)
    table.ana.passes()
    assert table.looks == {"Ana": 1}


def test_with_no_blame_the_overlord_accuses_any_minion_again():
    table = ana_may_blame()
    table.ana.passes()
    assert table.olga.targets(Question) == ["Ana", "Ben", "Cy"]


def test_playing_the_last_action_as_a_blame_draws_three():
    table = ana_may_blame(ana="person, blame")
    table.ana.blames_for("Ben", "place")
    assert table.ana.actions == 3


def test_playing_the_last_action_as_a_challenge_draws_three():
    table = ana_has_answered(olga="blame")
    table.olga.challenges("place")
    assert table.olga.actions == 3
