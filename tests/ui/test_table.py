from random import Random

import pytest

from game.model.table import RuleSet
from game.ui.core.device import Sound
from tests.rules import scenes
from tests.rules.tables import classic_table, scored_table
from tests.ui.driver import Tab, game_url, tab_at
from tests.ui.gestures import pick

LOOK_AT_ANA = ("look", "victim-1")


@pytest.mark.parametrize(
    ("scene", "part"),
    [
        (classic_table, "idea"),
        (scenes.ana_speaks, "turn"),
        (scenes.ana_pleads, "plea"),
        (lambda: scored_table(before_draw=True), "draw"),
        (scenes.ana_is_accused, "accuse"),
        (scenes.ana_has_answered, "challenge"),
        (scenes.ben_wants_to_interrupt, "interrupt"),
        (scenes.ana_may_blame, "blame"),
        (scenes.ana_has_declined, "mercy"),
    ],
)
def test_the_rules_open_at_the_part_in_play(scene, part):
    tab = tab_at(scene())
    tab.tap("menu", "rules")
    assert tab.device.focus == f"rule-{part}"
    assert tab.device.focus in tab.ids


def test_the_look_is_on_every_screen_of_a_classic_turn_but_a_private_hand():
    tab = Tab(game_url())
    for control in ("question-1", "curtain-1", "hide", "seat-2", "curtain-2", "hide"):
        tab.tap(control)
        assert ("look" in tab.controls) is not control.startswith("curtain")


def test_each_look_is_angrier_and_the_third_opens_the_plea():
    tab = Tab(game_url())
    for title in ("A Withering Look", "The second Look"):
        tab.tap(*LOOK_AT_ANA)
        assert f"{title} Ana, you know what you did" in tab.text
        tab.tap("onward")
    tab.tap(*LOOK_AT_ANA)
    assert tab.screen == "plea"
    assert tab.device.sounds == [Sound.FIRST_LOOK, Sound.SECOND_LOOK, Sound.THIRD_LOOK]


def test_a_muted_device_makes_no_sound_even_after_a_reload():
    tab = Tab(game_url())
    tab.tap("menu", "sound")
    tab.reload()
    tab.play_out(Random(0))
    assert tab.device.sounds == []


def test_undoing_a_look_takes_it_off_the_screen():
    tab = Tab(game_url())
    tab.tap(*LOOK_AT_ANA, "undo")
    assert (tab.screen, tab.moves) == ("questioning", 0)


def test_the_fuse_burns_for_the_time_chosen_and_then_leaves_it_to_the_overlord():
    tab = tab_at(scenes.ana_speaks())
    tab.tap("menu", "fuse-5", "close-sheet", "fuse")
    tab.wait(4)
    assert "Time’s up" not in tab.text
    tab.wait(1)
    assert "Time’s up" in tab.text
    tab.tap("starter")
    assert tab.device.sounds == [Sound.FUSE_OUT]
    assert (tab.screen, tab.table.player(1).looks, tab.device.network.alarm) == ("turn", 0, None)


def test_a_second_tap_puts_the_fuse_out():
    tab = tab_at(scenes.ana_speaks())
    tab.tap("fuse", "fuse")
    tab.wait(60)
    assert "Time’s up" not in tab.text


def test_each_tap_gives_another_story_starter_until_a_card_is_laid():
    table = scenes.ana_speaks()
    tab, starters = tab_at(table), set()
    for _ in range(3):
        tab.tap("starter")
        starters.add(tab.html.split("<q>")[1].split("</q>")[0])
    assert len(starters) == 3
    tab.tap("curtain-1")
    pick(tab, table.ana.excuse())
    tab.tap("tell")
    assert "<q>" not in tab.html


def test_the_story_lists_the_cards_in_order_without_those_undone():
    tab = Tab(game_url())
    tab.tap("question-1")
    first, undone, last = tab.game.state.hands[1].excuses
    for card in (first, undone, last):
        tab.tap("curtain-1", f"card-{card.id}", "tell", *["undo"] * (card == undone))
    tab.tap("story")
    places = [tab.text.find(f"Ana plays {card.title['en']}") for card in (undone, first, last)]
    assert -1 == places[0] < places[1] < places[2]


@pytest.mark.parametrize("rules", RuleSet)
def test_the_verdict_names_everyone_and_the_rematch_crowns_whom_it_proposes(rules):
    tab = Tab(game_url(rules))
    tab.play_out(Random(0))
    verdict, player = tab.table.phase, tab.table.player
    assert f"{player(verdict.culprits[0]).name} is to blame" in tab.text
    assert len(verdict.winners) == (rules is RuleSet.SCORED)
    assert all(f"{player(seat).name} wins" in tab.text for seat in verdict.winners)
    assert f"with {player(verdict.next_overlord).name} as Overlord" in tab.text
    tab.tap("rematch")
    tab.reload()
    assert (tab.moves, tab.table.overlord) == (0, verdict.next_overlord)


def test_another_overlord_can_be_chosen_for_the_rematch():
    tab = Tab(game_url())
    tab.tap("menu", "end-game", "confirm-yes", "other-overlord", "heir-3", "rematch")
    assert tab.table.overlord == 3


@pytest.mark.parametrize(("taps", "screen"), [(["pass"], "look"), (["mercy", "pass"], "fate")])
def test_a_look_or_a_mercy_belongs_to_the_round_that_it_ends(taps, screen):
    tab = tab_at(scenes.ana_has_declined(), open_hands=True)
    tab.tap(*taps)
    assert (tab.screen, "Round 1 ·" in tab.text) == (screen, True)
    tab.tap("onward")
    assert "Round 2 ·" in tab.text


def test_the_look_that_ends_a_scored_game_belongs_to_its_last_round():
    table = scenes.ana_has_declined()
    table.ana.has_looks(2)
    tab = tab_at(table)
    tab.tap("pass")
    assert (tab.screen, "Round 1 ·" in tab.text) == ("look", True)


def test_somebody_who_is_in_for_a_look_is_offered_no_story_starter():
    assert "starter" not in tab_at(scenes.ana_has_declined()).ids


def test_only_the_speaker_is_told_to_pick_an_excuse():
    tab = tab_at(scenes.ana_speaks(), open_hands=True)
    assert "Pick an Excuse" in tab.text
    tab.tap("seat-2")
    assert "Pick an Excuse" not in tab.text
    assert tab.text.count("Cut in") == 3


def test_going_on_does_not_deny_that_somebody_has_objected():
    table = scenes.ana_has_answered()
    assert "No objections?" in tab_at(table).text
    table.ben.interrupts()
    assert "Nobody else. Go on" in tab_at(table).text
