import re
from pathlib import Path

import pytest

from tests.ui.driver import Tab

REFERENCE = Path(__file__).parents[2] / "docs" / "reference.md"
BAD = {
    "solo": "banana",
    "host": "banana",
    "name": "x" * 25,
    "rules": "chess",
    "box": "blue",
    "deck": "",
    "mix": "maybe",
    "type": "elf",
    "deck2": "",
    "type2": "elf",
    "hands": "up",
    "seed": "1.5",
    "pace": "slow",
    "talk": "mime",
    "relay": "banana",
    "ice": "banana",
    "lang": "zz",
}


def notices(tab):
    """Reads and closes them all."""
    found = []
    while "notice" in tab.ids:
        found.append(re.sub("<[^>]*>", "", re.search('id="notice".*?</p>', tab.html)[0]))
        tab.tap("close-notice")
    return found


def test_every_documented_parameter_is_tried():
    table = REFERENCE.read_text().partition("## URL parameters")[2].partition("\n## ")[0]
    names = re.findall(r"`(\w+)`", " ".join(re.findall(r"(?m)^\| (`[^|]*)", table)))
    assert set(names) == {*BAD, "players", "choices"}  # which the set-up and the preview check


@pytest.mark.parametrize("rest", ["", "#setup", "&players=Olga,Ana,Ben", "#join"])
@pytest.mark.parametrize("name", BAD)
def test_a_bad_value_is_named_once(name, rest):
    tab = Tab(f"{name}={BAD[name]}{rest}")
    [notice] = notices(tab)
    assert (BAD[name] or f"{name}=") in notice
    tab.app.shell.go("")
    tab.app.refresh()
    tab.tap("play")
    assert notices(tab) == []


def test_each_of_several_is_named_and_the_good_ones_apply():
    tab = Tab("rules=chess&box=green&pace=slow#setup")
    assert len(notices(tab)) == 2
    assert "box-green" in tab.pressed


@pytest.mark.parametrize(
    "url", ["solo", "solo=Overlord", "#solo=overlord", "host=1", "lang=es-MX", "pace=FAST&mix=no"]
)
def test_a_good_value_gets_no_notice(url):
    assert notices(Tab(url)) == []


def test_a_tap_made_while_python_loaded_does_not_dismiss_it():
    tab = Tab("lang=zz")
    tab.app.tap("play", early=True)
    assert "lang=zz" in tab.text
