from random import Random
from typing import get_args

import pytest

from game.model import moves
from game.model.cards import CardType
from game.model.events import Blamed, Interrupted, Withered
from game.model.table import RuleSet
from game.rules import referee
from game.ui.core.languages import LANGUAGES
from game.ui.table.hand_selection import seats_with_hands
from tests.rules import scenes
from tests.rules.random_play import new_game, play
from tests.rules.tables import scored_table
from tests.session.games import game_at
from tests.ui.driver import tab_at
from tests.ui.gestures import make, pick, show_hand


@pytest.mark.parametrize("open_hands", [False, True])
def test_whatever_the_rules_allow_can_be_done_by_tapping(open_hands):
    made = set()
    for rules in RuleSet:
        for seed, players in enumerate((3, 4, 4, 4, 4, 5, 5, 5, 9)):
            state = new_game(rules, players=players, seed=str(seed), first_round=seed % 2 == 0)
            tab = tab_at(game_at(state), open_hands=open_hands)
            for step in play(state, Random(seed)):
                make(tab, step.seat, step.move)
                assert (tab.table, tab.hands) == (step.after.table, step.after.hands), step.move
                made.add(type(step.move))
    assert made | {moves.LookAtBoth} == set(get_args(moves.Move))


def test_ping_pong_is_offered_from_the_third_blame_and_shows_both_looks():
    assert "look-at-both" not in tab_at(scenes.ana_and_ben_bounce(2)).controls
    tab = tab_at(scenes.ana_and_ben_bounce(3))
    tab.tap("look-at-both")
    assert "Ana, for playing ping-pong" in tab.text
    tab.tap("onward")
    assert "Ben, for playing ping-pong" in tab.text


@pytest.mark.parametrize("order", [("seat-2", "seat-3"), ("seat-3", "seat-2")])
def test_of_two_who_cut_in_the_nearer_clockwise_goes_first(order):
    table = scenes.ana_speaks()
    tab = tab_at(table)
    tab.tap(*order)
    assert ("Ben sits nearer" in tab.text) is (order[0] == "seat-2")
    tab.tap("curtain-2")
    pick(tab, table.ben.excuse())
    tab.tap("interrupt")
    assert isinstance(tab.game.log[-1], Interrupted)
    assert "Ben cuts in!" in tab.text


def test_hearing_and_silencing_are_told_apart_in_words():
    table = scenes.ana_has_answered()
    table.ben.interrupts()
    table.cy.interrupts()
    table.everyone_passes()
    tab = tab_at(table)
    tab.tap("curtain-0")
    assert "Let one speak… Silence one…" in tab.text


def test_a_turn_is_lay_a_card_then_name_a_victim_with_the_cheapest_action():
    table = scenes.ana_speaks(ana="3 excuses, either, blame")
    tab = tab_at(table)
    tab.tap("curtain-1")
    pick(tab, table.ana.excuse())
    tab.tap("tell", "blame-3")
    assert tab.game.log[-1] == Blamed(1, 3, table.ana.view.hand.actions[1])


def test_a_speaker_with_no_blame_is_led_to_own_up():
    table = scenes.ana_speaks(ana="3 excuses, interrupt")
    table.ana.tells()
    tab = tab_at(table)
    tab.tap("blame-2", "admit")
    assert isinstance(tab.game.log[-1], Withered)


@pytest.mark.parametrize("kind", ["place", "event"])
def test_a_wild_excuse_is_played_as_the_type_chosen(kind):
    table = scenes.ana_is_accused(ana="wild, person, 3 either")
    tab = tab_at(table)
    tab.tap("curtain-1")
    pick(tab, table.ana.excuse("wild"))
    tab.tap(f"as-{kind}", "tell")
    assert tab.table.story[-1].type is CardType(kind)


@pytest.mark.parametrize(
    ("table", "button", "next_screen"),
    [
        (scored_table(8, before_draw=True), "deal", "questioning"),
        (scenes.ana_has_answered(8), "go_on", "blaming"),
    ],
)
def test_one_tap_answers_for_the_whole_table(table, button, next_screen):
    tab = tab_at(table)
    tab.tap(button)
    assert tab.screen == next_screen


@pytest.mark.parametrize("rules", RuleSet)
def test_every_card_that_cannot_be_played_says_why(rules):
    state, chance, reasons = new_game(rules), Random(3), set()
    tab = tab_at(game_at(state))
    for step in play(state, Random(3)):
        seat = chance.choice(step.before.table.seats)
        if seat in seats_with_hands(tab.client) and tab.screen not in ("plea", "verdict"):
            show_hand(tab, seat)
            view = step.before.view(seat)
            for card in view.hand.cards:
                if fault := referee.objection(view, card):
                    pick(tab, card)
                    assert LANGUAGES["en"].pattern(f"fault.{fault}") in tab.text
                    assert f"card-{card.id}" not in tab.onward
                    reasons.add(fault)
            tab.tap("hide")
        make(tab, step.seat, step.move)
    assert len(reasons) >= 4
