"""Back, Forward and reloads, with and without a sheet."""

import pytest

from game.ui.core.history import History
from tests.ui.decks.decking import with_deck
from tests.ui.driver import Tab, game_url
from tests.ui.rooms.phones import playing
from tests.ui.test_setup import setup_with


def trail(tab):
    """The entries that Back leads through, ending with the present one."""
    entries = tab.device.entries
    return [f"{e.address}{'+sheet' * e.sheet}" for e in entries.all[: entries.position + 1]]


def at_table():
    tab = setup_with("Olga", "Ana", "Ben")
    tab.tap("crown-0", "start", "question-1")
    return tab


def test_back_closes_the_sheet_and_then_leads_to_carry_on():
    tab = at_table()
    tab.tap("menu")
    tab.back()
    assert (tab.screen, "sheet" in tab.ids, tab.device.focus) == ("turn", False, "menu")
    tab.back()
    assert "Carry on" in tab.text
    tab.tap(*tab.onward)
    assert (tab.screen, tab.moves) == ("turn", 1)


@pytest.mark.parametrize(
    "close",
    [
        lambda tab: tab.tap("close-sheet"),
        lambda tab: tab.app.tap("backdrop"),
        lambda tab: tab.app.escape(),
        lambda tab: tab.reload(),
        lambda tab: tab.tap("end-game", "confirm-yes"),
        lambda tab: (tab.back(), tab.forward()),
        lambda tab: (tab.tap("company", "leave-1"), tab.back()),
    ],
    ids=["cross", "outside", "escape", "reload", "answer", "forward", "sheet to sheet"],
)
def test_a_closed_sheet_leaves_no_entry_behind(close):
    tab = at_table()
    before = trail(tab)
    tab.tap("menu")
    assert trail(tab) == [*before, f"{before[-1]}+sheet"]
    close(tab)
    tab.settle()
    assert (trail(tab), "sheet" in tab.ids) == (before, False)


def test_a_page_that_a_sheet_leads_to_takes_its_entry():
    tab = at_table()
    before = trail(tab)
    tab.tap("menu", "home")
    assert trail(tab) == [*before, ""]
    tab.back()
    assert (tab.screen, "sheet" in tab.ids) == ("turn", False)


def test_a_page_that_is_replaced_from_a_sheet_is_gone_in_both_directions():
    tab = with_deck(1)
    tab.tap("deck-remove", "confirm-yes")
    assert trail(tab) == ["#decks"]
    tab.forward()
    assert (trail(tab), tab.screen) == (["#decks"], "decks")


def test_forward_does_not_revive_the_page_that_an_old_sheet_lay_on():
    tab = with_deck(1)
    tab.tap("card-0", "picture", "close-sheet", "card-save")
    before = trail(tab)
    tab.forward()
    assert (trail(tab), tab.screen) == (before, "deck")


@pytest.mark.parametrize("leave", [Tab.back, Tab.reload, lambda tab: tab.tap("home")])
def test_an_address_that_changed_under_a_sheet_stays_changed(leave):
    tab = Tab(game_url(lang="en"))
    tab.tap("menu", "language-es")
    leave(tab)
    assert all("lang=es" in entry and "sheet" not in entry for entry in trail(tab))


def test_taps_that_outrun_the_browser_are_written_in_order():
    tab = Tab()
    for control in ("credits", "close-sheet", "cards", "new-deck"):
        tab.app.tap(control)
    tab.settle()
    assert trail(tab) == ["", "#decks", "#decks+sheet"]


def test_back_from_a_sheet_does_not_leave_a_room():
    olga, ana, *_ = playing()
    ana.tap("menu")
    ana.back()
    olga.tap("question-1")
    assert ("sheet" in ana.ids, ana.screen) == (False, "turn")


def test_in_a_frame_a_sheet_has_no_entry():
    tab = Tab()
    tab.device.history = History(tab.device.entries, framed=True)
    tab.tap("credits")
    assert trail(tab) == [""]


def test_a_new_release_waits_for_the_step_back_that_could_cancel_its_reload(monkeypatch):
    tab, reloads = Tab(), []
    tab.tap("credits")
    tab.device.installation.outdated = True
    monkeypatch.setattr(tab.device.installation, "renew", lambda: reloads.append(trail(tab)))
    tab.tap("close-sheet")
    assert reloads == [[""]]
