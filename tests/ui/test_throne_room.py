"""What is acted out, proclaimed, played and narrated."""

import pytest

from game.model.cards import Action
from game.ui.core.ports.staging import Music
from game.ui.table.opening import STEP_SECONDS
from tests.rules import scenes
from tests.ui.driver import Tab, game_url, tab_at
from tests.ui.gestures import look_at, show_hand
from tests.ui.rooms.phones import gathered, playing


def proclaimed(tab):
    looks = (effect.look.split() for effect in tab.device.staging.effects)
    return [look[1] for look in looks if look[0] == "proclaimed"]


def test_blame_flies_from_the_speaker_to_the_victim_who_is_then_dealt_a_card():
    table = scenes.ana_speaks()
    table.ana.tells()
    tab = tab_at(table, wide=True)
    tab.device.staging.effects.clear()
    tab.tap("seat-3")
    ways = [(effect.start, effect.end) for effect in tab.device.staging.effects]
    assert ways[0] == ("seat-1", "seat-3")
    assert ("seat-0", "seat-3") in ways


def test_a_no_way_has_its_moment():
    table = scenes.ana_speaks(ben="1 excuse, no way")
    table.pile_begins_with(Action, "blame")
    tab = tab_at(table)
    show_hand(tab, 2)
    tab.tap(f"lay-{table.ben.excuse().id}")
    assert (proclaimed(tab), tab.device.sounds) == (["no_way"], ["no_way"])


def test_a_stolen_point_no_mercy_and_then_a_new_overlord_each_have_theirs():
    tab = tab_at(scenes.ana_has_answered(), open_hands=True)
    show_hand(tab, 0)
    tab.tap("challenge", "own-up", "mercy", "no-mercy")
    assert (tab.screen, proclaimed(tab)) == ("look", ["challenge", "theft", "no_mercy"])
    tab.tap("onward")
    assert proclaimed(tab)[-1] == "crown"


@pytest.mark.parametrize("rules", ["classic", "scored"])
def test_the_opening_lasts_half_a_minute_on_a_big_screen_only(rules):
    assert "How to survive" not in Tab(game_url(rules)).text
    tab = Tab(game_url(rules), wide=True)
    for step in range(1, 6):
        assert f"How to survive, {step} of 5" in tab.text
        tab.wait(STEP_SECONDS + 0.01)
    assert "How to survive" not in tab.text


@pytest.mark.parametrize("control", ["skip-opening", "question-1"])
def test_the_opening_gives_way_to_a_skip_or_to_play(control):
    tab = Tab(game_url(), wide=True)
    tab.tap(control)
    assert "How to survive" not in tab.text


def test_music_tightens_with_each_look_ducks_for_a_speaker_and_has_its_own_switch():
    tab = Tab(game_url(), wide=True)
    staging = tab.device.staging
    assert staging.music == Music(0)
    for looks in (1, 2):
        look_at(tab, 1)
        tab.tap("onward")
        assert staging.music == Music(looks)
    tab.tap("question-2" if "question-2" in tab.controls else "question-3")
    assert staging.music == Music(2, under_speech=True)
    tab.tap("menu", "music", "close-sheet", "look")
    assert (staging.music, tab.device.sounds[-1]) == (None, "first_look")


@pytest.mark.parametrize("silence", [("menu", "sound"), ("menu", "home")])
def test_music_stops_with_the_mute_and_with_the_game(silence):
    tab = Tab(game_url(), wide=True)
    tab.tap(*silence)
    assert tab.device.staging.music is None


def test_the_narrator_speaks_only_when_asked():
    tab = Tab(game_url())
    tab.tap("question-1", "menu", "narrator", "close-sheet", "look")
    assert tab.device.voice.lines == [("Ana gets Look number 1.", "en")]


def sounding(phones):
    for phone in phones:
        phone.device.sounds.clear()
    look_at(phones[0], 1)
    phones[0].tap("undo")
    return [n for n, phone in enumerate(phones) if "first_look" in phone.device.sounds]


def test_one_device_in_a_living_room_makes_the_sound():
    olga, ana, *_ = phones = playing()
    assert sounding(phones) == [0]
    phones.append(olga.invites_a_screen())
    assert sounding(phones) == [4]
    ana.tap("menu", "every-sound", "close-sheet")
    assert sounding(phones) == [1, 4]
    olga.tap("menu", "talk-typed", "close-sheet")
    assert sounding(phones) == [0, 1, 2, 3, 4]


def test_the_address_code_and_qr_stay_on_a_big_screen_unless_hidden():
    olga, *_ = gathered()
    screen = olga.open(olga.invite, wide=True)
    screen.tap("watch")
    olga.wait(1)
    olga.tap("start")
    marks = ("darkness.example/game</small>", "data-code", 'class="qr"')
    assert all(mark in screen.html for mark in marks)
    olga.tap("menu", "invite", "code-hidden")
    assert not any(mark in screen.html for mark in marks)
