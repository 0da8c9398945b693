"""The scored round and the draw that opens it."""

from game.model.cards import Action, Excuse
from game.model.events import Discarded, RoundBegan
from game.model.moves import Discard, Pass, Question
from tests.rules.scenes import ana_may_blame, wither
from tests.rules.tables import refused, scored_table


def test_everyone_is_asked_for_discards_at_once():
    table = scored_table(before_draw=True)
    assert table.awaited == ["Olga", "Ana", "Ben", "Cy"]
    assert table.olga.choices == table.cy.choices == {Discard, Pass}


def test_a_player_discards_any_actions_they_like_face_up():
    table = scored_table(before_draw=True, ana="5 excuses, blame, interrupt, swap")
    thrown = table.ana.action("blame"), table.ana.action("swap")
    table.ana.discards("blame", "swap")
    assert table.news == (Discarded(table.ana.seat, thrown),)
    assert table.discards == set(thrown)


def test_a_player_discards_only_once_a_round():
    table = scored_table(before_draw=True)
    table.ana.discards("either")
    assert table.ana.choices == set()


def test_nobody_draws_until_everyone_has_discarded_even_with_no_action_left():
    table = scored_table(before_draw=True, ana="5 excuses, blame, interrupt, swap")
    table.ana.discards("blame", "interrupt", "swap")
    assert table.ana.actions == 0


def test_excuses_are_never_discarded():
    table = scored_table(before_draw=True)
    with refused():
        table.ana.plays(Discard(frozenset({table.ana.excuse()})))


def test_everyone_then_draws_up_to_five_and_three():
    table = scored_table(before_draw=True, olga="1 excuse, blame", ana="4 excuses, 2 blame")
    table.ana.discards("blame")
    table.everyone_passes()
    assert table.olga.hand == table.ana.hand == table.ben.hand == (5, 3)
    assert table.olga.choices == {Question}


def test_the_draw_goes_clockwise_from_the_overlords_left():
    table = scored_table()
    wither(table, "Cy")
    for person in (table.olga, table.ana, table.ben, table.cy):
        person.holds("3 excuses, 3 either")
    table.pile_holds(Excuse, "5 excuses")
    table.everyone_passes()
    assert [p.excuses for p in (table.ben, table.cy, table.olga, table.ana)] == [5, 5, 4, 3]


def test_an_empty_excuse_pile_stays_empty():
    table = scored_table(before_draw=True, ana="1 excuse, 3 either")
    table.pile_begins_with(Excuse, "1 excuse")
    table.everyone_passes()
    assert (table.ana.excuses, table.pile(Excuse)) == (2, [])


def test_actions_are_reshuffled():
    table = scored_table(before_draw=True)
    table.pile_holds(Action, "")
    held = table.ana.cards
    table.ana.discards("either")
    table.everyone_passes()
    assert table.ana.cards == held


def test_excuses_are_drawn_only_when_a_round_begins():
    table = ana_may_blame(ana="person, 3 either")
    table.ana.blames_for("Ben", "place")
    assert table.ana.excuses == 0


def test_after_a_round_the_player_on_the_overlords_left_becomes_overlord():
    table = scored_table()
    wither(table, "Cy")
    assert table.overlord.name == "Ana"
    assert table.news[-1] == RoundBegan(2, table.ana.seat)
    assert table.awaited == ["Olga", "Ana", "Ben", "Cy"]


def test_the_plan_and_the_points_stay_from_round_to_round_and_the_story_does_not():
    table = ana_may_blame()
    plan = table.public.plan
    table.ana.passes()
    wither(table, "Cy")
    assert (table.public.plan, table.points, table.public.story) == (plan, {"Ana": 1}, ())
