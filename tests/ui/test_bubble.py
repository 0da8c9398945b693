"""A bot's line is on show for as long as it makes sense."""

from random import Random

import pytest

from game.model.cards import Action
from game.model.events import Quipped
from tests.rules import scenes
from tests.session.games import game_at
from tests.ui.driver import Tab, tab_at
from tests.ui.gestures import pick
from tests.ui.rooms.phones import gathered, play_until


def solo(query):
    tab = Tab(f"{query}&seed=1")
    tab.tap("skip-tips")
    return tab


def last_line(tab):
    log = tab.client.log
    return next(event for event in reversed(log) if isinstance(event, Quipped))


def play_to(tab, screen):
    next(tap for tap in tab.random_taps(Random(0)) if tab.screen == screen)
    return tab


def test_a_game_that_is_cut_short_has_no_last_words():
    tab = solo("solo")
    tab.tap("hurry")
    assert "bubble" in tab.ids
    tab.tap("menu", "end-game", "confirm-yes")
    assert (tab.screen, "bubble" in tab.ids) == ("verdict", False)


@pytest.mark.parametrize("answer", ["moved", "unmoved"])
def test_a_bot_stops_begging_once_it_has_been_answered(answer):
    tab = play_to(solo("solo=overlord"), "plea")
    tab.wait(1)
    assert last_line(tab).text["en"] in tab.text
    for control in (answer, "onward"):
        tab.tap(control)
        assert "bubble" not in tab.ids


def test_the_line_that_condemns_stays_for_the_verdict():
    tab = play_to(solo("solo"), "verdict")
    assert last_line(tab).seat == tab.table.overlord
    assert last_line(tab).text["en"] in tab.text


def test_a_story_ends_with_the_look_that_cuts_it_short_and_the_bot_cringes():
    tab = solo("solo=overlord")
    tab.tap("question-1", "hurry")
    story = last_line(tab).text["en"]
    assert story in tab.text
    tab.tap("look")
    assert ".cringe#" in last_line(tab).patterns[0]
    assert (story in tab.text, last_line(tab).text["en"] in tab.text) == (False, True)


def test_a_line_is_shown_with_the_look_that_its_move_forces():
    table = scenes.ana_speaks(ben="1 excuse, no way")
    table.pile_begins_with(Action, "interrupt")
    game = game_at(table.state)
    game.log.append(Quipped(2, {"en": "Never!", "es": "¡Jamás!"}))
    tab = tab_at(game, open_hands=True)
    tab.tap("seat-2")
    pick(tab, *tab.hands[2].excuses)
    tab.tap("no-way")
    assert (tab.screen, "Ben Never!" in tab.text) == ("look", True)


def test_the_line_that_ends_a_round_is_the_old_overlords_and_goes_with_the_round():
    games = ((solo("solo&rules=scored"), Random(seed)) for seed in range(10))
    tabs = (tab for tab, chance in games for _ in tab.random_taps(chance))
    tab = next(tab for tab in tabs if tab.screen == "look" and "bubble" in tab.ids)
    assert last_line(tab).seat == tab.table.reigns[-2]
    assert 'class="bubble regal' in tab.html
    tab.tap("onward")
    assert "bubble" not in tab.ids


def test_in_a_room_the_reason_for_a_look_can_still_be_read_when_the_look_has_passed():
    [olga] = phones = gathered(1)
    olga.tap("add-bot", "add-bot", "crown-1", "start")
    play_until(phones, Random(0), lambda: olga.screen == "look" and "bubble" in olga.ids)
    line = last_line(olga).text["en"]
    olga.wait(3.6)
    assert (olga.screen, line in olga.text) == ("questioning", True)


def test_the_story_so_far_nests_the_quotes_within_a_line():
    game = game_at(scenes.ana_speaks().state)
    game.log.append(Quipped(0, {"en": "“Boss”?", "es": "¿«Jefe»?"}))
    tab = tab_at(game)
    tab.tap("story")
    assert "Olga: “\u2018Boss\u2019?”" in tab.text
