import subprocess
import sys
from random import Random

import pytest

from game.session.storage.ports import StorageFailure
from tests.ui.driver import Tab, game_url
from tests.ui.fakes import FakeStorage

HOME_ALONE = """
import sys
from tools.site import first_screens as first
first.drawn(first.read_boxes(open("cards.json", encoding="utf-8").read()), first.Address())
print(*sys.modules)
"""
LATER = (
    *("game.bots", "game.decks.formats", "game.session.server", "game.session.rooms.peer"),
    *("game.ui.chronicle", "game.ui.decks", "game.ui.pairing", "game.ui.room.page"),
    *("game.ui.setup.page", "game.ui.table"),
)


def hear(tab, **news):
    vars(tab.device.installation).update(news)
    tab.app.wake()


@pytest.mark.parametrize(
    ("state", "words"),
    [("saving", "Saving for offline"), ("ready", "Ready to play offline"), ("failed", "Not yet")],
)
def test_the_home_page_says_whether_it_would_work_offline(state, words):
    tab = Tab()
    assert "offline" not in tab.text
    hear(tab, offline=state)
    assert words in tab.text


def test_the_install_button_shows_only_while_the_browser_offers_it():
    tab = Tab()
    assert "install" not in tab.controls
    hear(tab, offer="prompt")
    tab.tap("install")
    assert tab.device.installation.prompts == 1
    assert "install" not in tab.controls


def test_ios_is_shown_the_steps():
    tab = Tab()
    hear(tab, offer="steps")
    tab.tap("install")
    assert "Add to Home Screen" in tab.text
    assert not tab.device.installation.prompts


@pytest.mark.parametrize("url", [game_url(), "#setup", "solo"])
def test_a_new_release_waits_for_the_home_page(url):
    tab = Tab(url)
    hear(tab, outdated=True)
    assert not tab.device.installation.renewals
    tab.app.shell.go("")
    tab.app.refresh()
    assert tab.device.installation.renewals


def test_a_new_release_waits_for_a_sheet_to_be_closed():
    tab = Tab()
    tab.tap("rules")
    hear(tab, outdated=True)
    assert not tab.device.installation.renewals
    tab.tap("close-sheet")
    assert tab.device.installation.renewals


def test_a_new_release_does_not_end_a_game_that_could_not_be_saved():
    tab = Tab(game_url(), storage=FakeStorage(failure=StorageFailure.FULL))
    tab.tap("close-notice")
    tab.app.shell.go("")
    hear(tab, outdated=True)
    assert tab.screen == "home"
    assert not tab.device.installation.renewals


def test_the_screen_stays_on_from_the_deal_to_the_verdict():
    assert not Tab().device.installation.playing
    tab = Tab(game_url())
    for _ in tab.random_taps(Random(1)):
        assert tab.device.installation.playing == (tab.screen != "verdict")
    assert not tab.device.installation.playing


def test_the_screen_stays_on_in_a_rooms_lobby():
    tab = Tab("host&name=Ana")
    tab.wait(5)
    assert (tab.screen, tab.device.installation.playing) == ("lobby", True)


def test_the_home_page_imports_no_later_feature():
    command = [sys.executable, "-c", HOME_ALONE]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "game.ui.home.page" in loaded
    assert not [name for name in loaded if name.startswith(LATER)]
