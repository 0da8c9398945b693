"""No way in lets a name carry a direction override."""

import json

import pytest

from game.session.messages import AddPlayer
from tests.ui.driver import Tab, game_url
from tests.ui.fakes import FakeStorage
from tests.ui.rooms.phones import gathered
from tests.ui.test_setup import seated, setup_with

FALSE_BEN = "\u202eneB"


def test_in_the_set_up():
    tab = setup_with("Ben", FALSE_BEN, "B\u034fen")
    tab.tap("start")
    assert "already taken" in tab.text
    tab.type("name-2", "C\u200by")
    tab.tap("start")
    assert seated(tab) == ["Ben", "neB", "Cy"]


@pytest.mark.parametrize("url", ["players=Ben,Ana,", "solo&name=", "host&name="])
def test_in_a_link(url):
    tab = Tab(url + FALSE_BEN)
    tab.wait(1)
    assert ("neB" in tab.text, "\u202e" in tab.html) == (True, False)


def test_from_a_latecomer():
    tab = Tab(game_url())
    tab.tap("menu", "company")
    tab.type("newcomer", FALSE_BEN, enter=True)
    assert [player.name for player in tab.table.latecomers] == ["neB"]


def test_from_a_guest_whose_own_page_did_not_strip_it():
    host, ana = gathered(2)
    ana.app.shell.page.session.send(AddPlayer(FALSE_BEN, 0), ana.device.now())
    host.wait(1)
    assert host.names == ["Olga", "Ana", "neB"]


def test_in_an_old_save_which_still_opens():
    tab = Tab("players=Ben,Ana,neB")
    false = json.dumps(FALSE_BEN)
    items = {key: text.replace('"neB"', false) for key, text in tab.storage.documents.items()}
    assert items != tab.storage.documents
    later = Tab(storage=FakeStorage(items))
    assert "\u202e" not in later.html
    later.tap(*later.onward, "story")
    assert (seated(later), "\u202e" in later.html) == (["Ben", "Ana", "neB"], False)
