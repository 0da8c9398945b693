from functools import partial
from random import Random

import pytest
from hypothesis import given, settings

from game.model.table import RuleSet
from game.session.storage.ports import StorageFailure
from game.session.storage.saves import read_game
from game.ui.core.address import GAME
from tests.rules.tables import classic_table
from tests.session.damage import changed, damaged_saves
from tests.session.games import game_at, save_of
from tests.ui.driver import Tab, game_url
from tests.ui.fakes import FakeStorage

GOOD = save_of(game_at(classic_table().state))


def resume_button(tab):
    [button] = [control for control in tab.controls if control.startswith("resume-")]
    return button


@pytest.mark.parametrize("rules", RuleSet)
def test_a_reload_at_any_point_loses_nothing(rules):
    tab = Tab(game_url(rules, players=3, box="red"))
    moves = 0
    for _ in tab.random_taps(Random(0)):
        if tab.moves != moves:
            moves, table = tab.moves, tab.table
            tab.reload()
            assert tab.table == table


def test_a_closed_tab_is_carried_on_from_the_home_page_undo_and_all():
    first = Tab(game_url())
    first.tap("question-1")
    tab = Tab(storage=first.storage)
    tab.tap(resume_button(tab), "undo")
    assert (tab.screen, tab.moves) == ("questioning", 0)


@pytest.mark.parametrize("failure", [None, *StorageFailure])
def test_back_and_forward_lose_nothing(failure):
    tab = Tab(storage=FakeStorage(failure=failure))
    tab.tap("play")
    for place, name in enumerate(("Olga", "Ana", "Ben")):
        tab.type(f"name-{place}", name)
    tab.tap("crown-0", "start", "question-1")
    tab.back()
    assert tab.screen == "home"
    tab.forward()
    assert (tab.screen, tab.moves) == ("turn", 1)


def test_a_second_tab_takes_the_game_and_the_first_can_take_it_back():
    first = Tab(game_url())
    second = Tab(first.url, storage=first.storage)
    second.tap("question-2")
    first.tap("question-1")  # it has not yet heard
    assert first.screen == "elsewhere"
    first.tap("play-here")
    assert "Explain yourself, Ben" in first.text
    second.app.refresh()
    assert second.screen == "elsewhere"


def test_a_tab_that_was_left_behind_does_not_revive_a_game_finished_in_another():
    first = Tab(game_url())
    second = Tab(first.url, storage=first.storage)
    first.app.refresh()
    second.tap("menu", "end-game", "confirm-yes")
    second.tap("menu", "home", "storage", "choose-all-game", "delete-chosen", "confirm-yes")
    first.app.refresh()
    assert first.screen == "elsewhere"


def test_a_new_game_leaves_an_unfinished_one_alone():
    first = Tab(game_url())
    first.tap("question-1")
    Tab(game_url(seed=2), storage=first.storage)
    assert "1 older game" in Tab(storage=first.storage).text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GOOD[:500], "is damaged"),
        (changed(GOOD, ("state", "hands"), []), "is damaged"),
        (changed(GOOD, ("format",), 99), "newer version"),
    ],
    ids=["cut short", "unsound", "newer"],
)
def test_an_unreadable_save_gets_a_message_and_is_kept(text, message):
    tab = Tab("#game=old", storage=FakeStorage({"game:old": text}))
    assert message in tab.text
    tab.tap("download-old", "delete-old", "confirm-no")
    assert list(tab.device.downloads.values()) == [text]
    Tab(game_url(), storage=tab.storage)
    assert tab.storage.documents["game:old"] == text
    tab.tap("delete-old", "confirm-yes")
    assert "game:old" not in tab.storage.documents


@settings(max_examples=150)
@given(damaged_saves())
def test_no_damage_to_a_save_breaks_a_screen(text):
    tab = Tab("#game=old", storage=FakeStorage({"game:old": text}))
    if tab.screen == "home":
        assert tab.storage.documents["game:old"] == text
        assert "has been kept" in tab.text
    else:
        tab.tap("story", "close-sheet")
        tab.play_out(Random(0))


@pytest.mark.parametrize(
    ("failure", "message"), [(StorageFailure.BLOCKED, "blocks"), (StorageFailure.FULL, "is full")]
)
def test_without_storage_play_goes_on_with_a_notice(failure, message):
    tab = Tab(game_url(), storage=FakeStorage(failure=failure))
    tab.tap("question-1")
    assert message in tab.text
    tab.tap("close-notice")
    tab.play_out(Random(0))
    assert "notice" not in tab.ids


def test_saving_resumes_once_there_is_room_again():
    tab = Tab(game_url())
    tab.storage.failure = StorageFailure.FULL
    tab.tap("question-1")
    assert tab.game.state.table.moves == 0
    tab.storage.failure = None
    tab.tap("look")
    assert tab.game.state.table == tab.table


@pytest.mark.parametrize("text", ["{", '{"format": 99}', '{"format": 1, "fuse_seconds": 0}'])
def test_unreadable_settings_get_a_message_and_are_kept(text):
    tab = Tab(storage=FakeStorage({"settings": text}))
    assert "settings are damaged or from a newer version" in tab.text
    tab.tap("language-es")
    assert text in tab.storage.items.values()


def test_two_tabs_do_not_overwrite_each_others_settings():
    first = Tab(game_url())
    second = Tab(storage=first.storage)
    first.tap("menu", "sound")
    second.tap("language-es")
    remembered = Tab(storage=first.storage).app.shell.settings
    assert (remembered.muted, remembered.language) == (True, "es")


@pytest.mark.parametrize("chance", ["paint", "hide", "leave"])
def test_a_move_is_saved_once_it_shows_or_as_the_page_goes(chance):
    tab = Tab(game_url())
    save = "game:" + tab.url.partition(GAME)[2]
    tab.device.painting = False
    tab.tap("question-1")
    assert (tab.moves, tab.game.state.table.moves) == (1, 0)
    leave = partial(tab.app.shell.go, "")
    {"paint": tab.device.paint, "hide": tab.app.hidden, "leave": leave}[chance]()
    assert read_game(tab.storage.documents[save]).state.table.moves == 1


def test_a_save_that_fails_after_the_paint_is_told_without_another_tap():
    tab = Tab(game_url())
    tab.device.painting, tab.storage.failure = False, StorageFailure.FULL
    tab.tap("question-1")
    assert "close-notice" not in tab.controls
    tab.device.paint()
    tab.device.database.settle()
    assert "close-notice" in tab.controls
