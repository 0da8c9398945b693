"""WebKitGTK is built without WebRTC, so only Firefox meets Chromium."""

from random import Random

import pytest

from tests.browser.tapping import moves, tap
from tests.rooms.seating import random_taps, until


@pytest.mark.parametrize("tab", ["firefox"], indirect=True)
def test_firefox_hosts_chromium_for_a_whole_game(tab, site, doorman):
    tab.open(f"{site}?host&name=Olga&seed=1&{doorman.services()}")
    tab.find(".qr svg")
    invite = tab.find("[data-invite]").get_dom_attribute("data-invite")
    guests = [doorman.follow(invite, f"name={name}") for name in ("Ana", "Ben")]
    for guest in guests:
        until(guest, "[data-link=linked]")
    tap(tab, "start")
    for _ in random_taps([tab, *guests], Random(1)):
        pass
    assert [moves(guest) for guest in guests] == [moves(tab)] * 2
