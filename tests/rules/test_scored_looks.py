"""Scored play: the Look, Mercy, the end of the game and the worked round."""

from game.model.cards import Action, Excuse
from game.model.events import Begged, Ended, MercyDenied, MercyStood, Withered
from game.model.moves import Mercy, NoMercy, Pass
from game.model.reasons import Reason
from tests.rules.scenes import ana_has_answered, ana_has_declined, falter, wither
from tests.rules.tables import refused, scored_table


def condemn(table, name):
    table.seated(name).has_looks(2)
    wither(table, name)


def table_with_points(players=4, **points):
    table = scored_table(players)
    for name, count in points.items():
        getattr(table, name).has_points(count)
    return table


def table_with_no_excuses_to_draw(players=3):
    table = scored_table(players, before_draw=True)
    table.pile_holds(Excuse, "")
    return table


def test_without_mercy_the_looks_rise_by_one_and_the_round_ends():
    table = ana_has_declined()
    table.ana.passes()
    assert table.news[0] == Withered(table.ana.seat, Reason.NO_EXCUSE, 1)
    assert (table.looks, table.public.round) == ({"Ana": 1}, 2)


def test_a_look_brings_no_fresh_hand():
    table = ana_has_declined()
    held = table.ana.cards
    table.ana.passes()
    table.everyone_passes()
    assert table.ana.cards == held


def test_any_skull_free_action_is_mercy():
    table = ana_has_declined(ana="swap/place, blame")
    card = table.ana.action("swap")
    table.ana.begs("swap")
    assert (table.news, table.discards) == ((Begged(table.ana.seat, card),), {card})


def test_a_skull_is_no_mercy_but_the_minion_is_still_asked():
    assert ana_has_declined(ana="3 either/skull").ana.choices == {Pass}


def test_a_minion_begs_once_and_then_the_overlord_answers():
    table = ana_has_declined()
    assert (table.ana.choices, table.olga.choices) == ({Mercy, Pass}, set())
    table.ana.begs()
    assert (table.ana.choices, table.olga.choices) == (set(), {NoMercy, Pass})


def test_mercy_that_stands_stops_the_look_and_the_round_still_ends():
    table = ana_has_declined()
    table.ana.begs()
    table.olga.passes()
    assert table.news[0] == MercyStood(table.ana.seat)
    assert (table.looks, table.overlord.name) == ({}, "Ana")


def test_any_skull_free_action_cancels_mercy_for_good():
    table = ana_has_declined(olga="interrupt/event, blame")
    card = table.olga.action("interrupt")
    table.ana.begs()
    table.olga.shows_no_mercy("interrupt")
    assert table.news[0] == MercyDenied(table.ana.seat, card)
    assert (table.looks, table.overlord.name, table.olga.actions) == ({"Ana": 1}, "Ana", 1)


def test_a_skull_cannot_cancel_mercy():
    table = ana_has_declined(olga="3 either/skull")
    table.ana.begs()
    assert table.olga.choices == {Pass}


def test_playing_the_last_action_as_mercy_or_no_mercy_draws_three():
    table = ana_has_declined(olga="either", ana="either")
    table.ana.begs()
    table.olga.shows_no_mercy()
    assert table.olga.actions == table.ana.actions == 3


def test_mercy_does_not_return_a_card_lost_to_a_challenge():
    table = ana_has_answered()
    table.olga.challenges("event")
    table.ana.declines()
    table.ana.begs()
    table.olga.passes()
    assert (table.looks, table.points) == ({}, {"Olga": 1})


def test_an_overlord_keeps_the_looks_they_got_as_a_minion():
    table = scored_table()
    wither(table, "Ana")
    assert (table.overlord.name, table.looks) == ("Ana", {"Ana": 1})


def test_a_second_look_does_not_end_the_game():
    table = scored_table()
    wither(table, "Cy")
    wither(table, "Cy")
    assert (table.looks, table.over) == ({"Cy": 2}, False)


def test_mercy_can_stop_a_third_look():
    table = ana_has_declined()
    table.ana.has_looks(2)
    table.ana.begs()
    table.olga.passes()
    assert (table.looks, table.over) == ({"Ana": 2}, False)


def test_a_third_look_ends_the_game_with_no_plea_and_the_most_points_win():
    table = table_with_points(olga=1, ben=2)
    condemn(table, "Cy")
    assert table.news[-1] == Ended((table.cy.seat,), (table.ben.seat,))
    assert (table.culprits, table.winners, table.next_overlord) == (["Cy"], ["Ben"], "Ana")


def test_the_condemned_cannot_win():
    table = table_with_points(ana=1, cy=5)
    condemn(table, "Cy")
    assert table.winners == ["Ana"]


def test_a_tie_goes_to_the_current_overlord():
    table = table_with_points(olga=2, ana=2, ben=2)
    wither(table, "Cy")
    condemn(table, "Cy")
    assert table.winners == ["Ana"]


def test_a_tie_goes_to_whichever_was_overlord_most_recently():
    table = table_with_points(5, olga=2, ana=2, dee=2)
    wither(table, "Cy")
    wither(table, "Cy")
    condemn(table, "Cy")
    assert (table.overlord.name, table.winners) == ("Ben", ["Ana"])


def test_a_second_reign_counts_as_the_more_recent():
    table = table_with_points(3, olga=2, ben=2)
    for name in ("Ben", "Olga", "Ana"):
        wither(table, name)
    condemn(table, "Ana")
    assert table.winners == ["Olga"]


def test_a_tie_among_players_who_never_were_overlord_is_shared():
    table = table_with_points(ana=2, ben=2)
    condemn(table, "Cy")
    assert table.winners == ["Ana", "Ben"]


def test_mercy_is_allowed_until_everyone_has_been_overlord_with_the_pile_empty():
    table = table_with_no_excuses_to_draw()
    wither(table, "Ben")
    falter(table, "Olga")
    assert Mercy in table.olga.choices


def test_mercy_ends_during_the_last_of_those_reigns():
    table = table_with_no_excuses_to_draw()
    wither(table, "Ben")
    wither(table, "Olga")
    falter(table, "Ana")
    assert table.looks == {"Olga": 1, "Ana": 1, "Ben": 1}
    with refused():
        table.ana.begs()


def test_a_reign_whose_draw_empties_the_pile_counts():
    table = scored_table(3, before_draw=True, ana="4 excuses, 3 either")
    table.pile_holds(Excuse, "1 excuse")
    wither(table, "Ben")
    wither(table, "Olga")
    falter(table, "Ana")
    assert table.looks["Ana"] == 1


def test_reigns_with_excuses_left_to_draw_do_not_count():
    table = scored_table(3)
    wither(table, "Ben")
    table.pile_holds(Excuse, "")
    wither(table, "Olga")
    falter(table, "Ana")
    assert Mercy in table.ana.choices


def test_a_reign_inherited_with_the_pile_empty_counts():
    table = table_with_no_excuses_to_draw(players=4)
    wither(table, "Ben")
    wither(table, "Olga")
    table.everyone_passes()
    table.ben.leaves()
    falter(table, "Ana")
    assert table.looks == {"Olga": 1, "Ana": 1}


def test_the_worked_round():
    table = scored_table(
        olga="5 excuses, blame/event, interrupt/place, either/object",
        ana="person, event, 3 place, blame/monster, 2 interrupt/object",
        ben="monster, 4 place, interrupt/monster, 2 blame/object",
        cy="monster, 4 place, interrupt/monster, 2 either/object",
    )
    olga, ana, ben, cy = table.olga, table.ana, table.ben, table.cy
    cy.has_looks(1)

    olga.accuses("Ana")
    ana.answers("person")
    olga.challenges("event", using="blame/event")
    ana.answers("event")
    table.everyone_passes()
    ana.blames_for("Ben", "monster", using="blame/monster")
    ben.answers("monster")
    cy.interrupts("interrupt/monster")
    table.everyone_passes()
    olga.hears("Cy")
    cy.answers("monster")
    ben.interrupts("interrupt/monster")
    table.everyone_passes()
    olga.silences("Ben")
    cy.passes()
    olga.accuses("Cy")
    cy.declines()
    cy.begs()
    olga.shows_no_mercy()

    assert table.points == {"Ana": 2, "Ben": 1, "Cy": 1}
    assert table.looks == {"Cy": 2}
    assert [type(card) for card in table.discards] == [Action] * 7
    assert (ana.hand, ben.hand, cy.hand, olga.hand) == ((3, 2), (4, 2), (4, 1), (5, 3))
    assert table.overlord.name == "Ana"
