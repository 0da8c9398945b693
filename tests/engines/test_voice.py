import pytest

from tests.browser.tapping import tap
from tests.rooms.seating import until
from tools.engines.launching import FIREFOX_HERTZ
from tools.rig.voices import give_ears, give_voice, until_hears

ANA = 400


@pytest.mark.parametrize("tab", ["firefox"], indirect=True)
def test_firefox_and_chromium_hear_each_other(tab, site, doorman):
    tab.open(f"{site}?host&name=Olga&talk=voice&{doorman.services()}")
    ana = doorman.follow(tab.find("[data-invite]").get_dom_attribute("data-invite"), "name=Ana")
    until(ana, "[data-voice]")
    give_ears(tab)
    give_voice(ana, ANA)
    tap(tab, "voice")
    tap(ana, "voice")
    until_hears(ana, FIREFOX_HERTZ)
    until_hears(tab, ANA)
    tab.find("#seat-1[data-talking]")
    until(ana, "#seat-0[data-talking]")

    tap(tab, "voice")
    until_hears(ana)
    until(ana, "#seat-0:not([data-talking])")
