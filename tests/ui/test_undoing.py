from tests.rules.scenes import ana_speaks
from tests.ui.driver import Tab, tab_at


def test_a_line_that_was_undone_leaves_the_screen():
    tab = Tab("solo=overlord&seed=1")
    tab.tap("skip-tips", "question-1", "hurry")
    assert "bubble" in tab.ids
    tab.tap("undo")
    assert "bubble" not in tab.ids


def test_undoing_a_look_brings_back_the_interruption_that_it_cut_short():
    tab = tab_at(ana_speaks(ben="1 excuse, 3 either"), open_hands=True)
    tab.tap("seat-2", f"card-{tab.hands[2].excuses[0].id}", "interrupt")
    tab.tap("look", "reason-none", "undo")
    assert "Ben cuts in!" in tab.text
