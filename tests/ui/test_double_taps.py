import pytest

from tests.rules.scenes import ana_and_ben_bounce, ana_speaks
from tests.rules.tables import classic_table
from tests.ui.driver import Tab, tab_at


def after(taps, scene):
    tab = tab_at(scene)
    tab.tap(*taps)
    return tab


@pytest.mark.parametrize(
    ("scene", "taps"),
    [
        (classic_table(), ["mission-redraw"]),
        (ana_speaks(), ["seat-2"]),
        (ana_speaks(), ["fuse"]),
        (ana_speaks(), ["menu", "sound"]),
        (table := ana_speaks(), ["curtain-1", f"card-{table.ana.excuse().id}"]),
        (ana_and_ben_bounce(3), ["look-at-both", "onward"]),
        (classic_table(6), ["menu", "company", *["add-bot"] * 2, "close-sheet", "undo"]),
    ],
    ids=["move", "seat", "fuse", "switch", "card", "second Look", "undo"],
)
def test_a_double_tap_does_what_one_tap_does(scene, taps):
    tab = after(taps[:-1], scene)
    tab.double_tap(taps[-1])
    assert tab.html == after(taps, scene).html


def test_a_double_tap_does_not_hit_what_has_come_under_the_finger():
    tab = tab_at(classic_table())
    tab.double_tap("question-1", then="curtain-1")
    assert "curtain-1" in tab.controls


def test_a_double_tap_removes_one_name():
    tab = Tab("#setup")
    tab.tap("add-player", "add-player")
    tab.double_tap("remove-0")
    assert len(tab.fields) == 4


@pytest.mark.parametrize("control", ["avatar-0", "add-player"])
def test_a_control_that_steps_through_things_can_be_tapped_quickly(control):
    quick, slow = Tab("#setup"), Tab("#setup")
    quick.double_tap(control)
    slow.tap(control, control)
    assert quick.html == slow.html
