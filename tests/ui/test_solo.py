from dataclasses import replace
from random import Random

import pytest

from game.model.events import Quipped, Said, Substituted
from game.model.table import RuleSet
from game.ui.core.languages import LANGUAGES
from game.ui.table.voices import read_aloud
from tests.ui.driver import Tab, game_url
from tests.ui.test_random_taps import assert_well_formed, fidget


def log(tab):
    return tab.client.log


def until(tab, control):
    chance = Random(0)
    for _ in range(300):
        if control in tab.controls:
            return tab
        tab.tap(chance.choice([name for name in tab.onward if name != "my-hand"]))
    raise AssertionError(f"{control} never came up")


def without_tips(url="solo&seed=1"):
    tab = Tab(url)
    tab.tap("skip-tips")
    return tab


@pytest.mark.parametrize(("button", "crowned"), [("solo", False), ("solo-overlord", True)])
def test_one_tap_starts_a_game_with_bots_and_back_leaves_it(button, crowned):
    tab = Tab()
    tab.tap(button)
    [seat] = tab.hands
    assert (seat == tab.table.overlord) is crowned
    assert len({player.bot for player in tab.table.players if player.bot}) >= 3
    tab.back()
    assert tab.screen == "home"


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("role", ["", "overlord"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_random_taps_reach_the_verdict_and_the_bots_talk(rules, role, language):
    tab = Tab(f"solo={role}&rules={rules}&lang={language}&box=green&seed=2")
    chance = Random(1)
    for _ in tab.random_taps(chance):
        tab.wait(chance.choice((0, 0, 12)))
    lines = [event for event in tab.game.log if isinstance(event, Quipped)]
    assert lines
    assert any(line.text[language] in said for line in lines for said in tab.device.announcements)


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("seed", range(3))
def test_random_use_of_every_control_never_strands_a_solo_game(rules, seed):
    tab, chance = Tab(f"solo&rules={rules}", seed=seed), Random(seed)
    for _ in range(250):
        fidget(tab, chance)
        assert_well_formed(tab)
        if "coached" in tab.ids and "sheet" not in tab.ids:
            assert tab.onward, tab.text


def test_the_mission_stays_until_it_has_been_read():
    tab = without_tips()
    tab.wait(120)
    assert (tab.moves, tab.table.mission.text["en"] in tab.text) == (0, True)


def bots_to_play():
    tab = without_tips("solo=overlord&seed=1")
    tab.tap("question-1")
    return tab, tab.moves


def test_the_bots_go_on_by_themselves_even_after_a_reload():
    tab, moves = bots_to_play()
    tab.reload()
    tab.wait(20)
    assert tab.moves > moves


@pytest.mark.parametrize("distraction", ["menu", "story"])
def test_the_bots_wait_for_somebody_who_is_reading(distraction):
    tab, moves = bots_to_play()
    tab.tap(distraction)
    tab.wait(120)
    assert tab.moves == moves


def test_the_bots_wait_while_the_page_is_out_of_sight():
    tab, moves = bots_to_play()
    tab.device.hidden = True
    tab.app.hidden()
    tab.wait(120)
    assert tab.moves == moves


@pytest.mark.parametrize("rules", RuleSet)
def test_with_their_timer_off_the_bots_go_on_only_at_a_tap(rules):
    tab = without_tips(f"solo&seed=1&rules={rules}")
    tab.tap("menu", "bots-wait", "close-sheet")
    for _ in tab.random_taps(Random(0)):
        heard, moves = len(log(tab)), tab.moves
        tab.wait(100)
        assert (len(log(tab)), tab.moves) == (heard, moves)


def test_a_typed_story_is_logged_and_answered():
    tab = until(without_tips(), "aloud")
    assert not [name for name in tab.controls if name.startswith("blame")]
    tab.type("story-text", "x" * 281, enter=True)
    assert "between 1 and 280" in tab.text
    heard = len(log(tab))
    tab.type("story-text", "<b>It bit me</b>", enter=True)
    story, answer = log(tab)[heard : heard + 2]
    assert (story, answer.seat) == (Said(1, "<b>It bit me</b>"), tab.table.overlord)
    assert answer.text["en"] in tab.text


def test_voices_are_off_until_asked_for_and_the_bots_wait_for_them():
    tab = without_tips("solo&seed=1&lang=es")
    tab.tap("hurry")
    assert tab.device.voice.lines == []
    tab.tap("menu", "voices", "close-sheet")
    until(tab, "hurry").tap("hurry")
    line = next(event for event in reversed(log(tab)) if isinstance(event, Quipped))
    assert tab.device.voice.lines[-1] == (line.text["es"], "es")
    until(tab, "hurry")
    tab.device.voice.busy, heard = True, len(log(tab))
    tab.app.refresh()
    tab.wait(15)
    assert len(log(tab)) == heard


@pytest.mark.parametrize("rules", RuleSet)
def test_each_tip_is_given_once_and_remembered(rules):
    tab, tips = Tab(f"solo&rules={rules}&seed=4"), []
    for _ in tab.random_taps(Random(0)):
        if "coach" in tab.ids and (tip := tab.text.partition("Skip tips")[0]) not in tips[-1:]:
            tips.append(tip)
    assert len(set(tips)) == len(tips) >= 4
    again = Tab(f"solo&rules={rules}&seed=4", storage=tab.storage)
    for _ in again.random_taps(Random(0)):
        assert not any(again.text.startswith(tip) for tip in tips)


def test_the_first_tip_says_which_minion_you_are():
    assert Tab("solo&seed=1&name=Ana").text.startswith("You are Ana. ")


def test_the_overlord_is_not_warned_against_the_overlord():
    tab = Tab("solo=overlord&seed=1")
    tab.tap("question-1")
    assert tab.text.startswith("Wither any minion")


def test_a_minion_who_begs_is_not_told_to_make_the_bot_overlords_move():
    tab = until(without_tips("solo&rules=scored&seed=3"), "own-up")
    tab.tap("own-up", "mercy")
    assert "Malgrim may relent, or refuse." in tab.text


def test_a_story_that_a_bot_has_heard_is_not_asked_for_again():
    tab = until(without_tips(), "aloud")
    tab.tap("aloud")
    assert "Now blame your neighbour." in tab.text


def test_nobody_is_asked_to_weave_a_bots_plan():
    assert "Malgrim had a plan It took" in without_tips("solo&rules=scored&seed=3").text


def test_skipped_tips_stay_away_until_they_are_asked_for():
    tab = without_tips()
    tab.reload()
    assert "coach" not in tab.ids
    tab.tap("menu", "tips", "close-sheet")
    assert "coach" in tab.ids


def test_two_friends_fill_the_table_with_a_bot_and_it_is_remembered():
    tab = Tab("#setup")
    tab.type("name-0", "Ana")
    tab.type("name-1", "Ben")
    tab.tap("add-bot", "start")
    assert (tab.table.bots, tuple(tab.hands)) == ((2,), (0, 1))
    tab.play_out(Random(0))
    tab.tap("rematch")
    assert tab.table.bots == (2,)
    assert Tab("#setup", storage=tab.storage).app.shell.settings.party.members[2].bot


def test_a_bot_takes_over_a_turn_that_is_under_way_and_gives_the_seat_back():
    tab = Tab(game_url())
    tab.tap("question-1", "menu", "company", "stand-in-1", "confirm-yes", "close-sheet")
    assert 1 not in tab.hands
    tab.wait(30)
    assert tab.moves > 1
    tab.tap("menu", "company", "stand-in-1")
    assert 1 in tab.hands
    assert log(tab)[-1] == Substituted(1, bot=False)


def test_friends_at_one_device_vote_on_a_spoken_story_with_one_tap():
    tab = Tab(game_url())
    tab.tap("menu", "company", "stand-in-0", "confirm-yes", "close-sheet")
    until(tab, "call-vote").tap("call-vote")
    assert "The table decides" in tab.text
    tab.tap("aye")
    assert "2 for, 0 against" in " ".join(tab.device.announcements)


def test_a_plea_is_asked_for_as_a_plea_with_no_story_starter():
    tab = without_tips()
    while tab.screen != "plea":
        until(tab, "aloud")
        if tab.screen != "plea":
            assert "Type your story" in tab.html
            tab.type("story-text", "Whatever, boss", enter=True)
    assert "Type your plea" in tab.html
    assert "starter" not in tab.ids


def test_a_line_that_is_only_in_english_gets_an_english_voice():
    tab = without_tips("solo&seed=1&lang=es")
    tab.tap("menu", "voices", "close-sheet")
    line = next(e for e in log(until(tab, "bubble")) if isinstance(e, Quipped))
    read_aloud(tab.app.shell.page.controller, replace(line, text={"en": "Oops."}))
    assert tab.device.voice.lines[-1] == ("Oops.", "en")
