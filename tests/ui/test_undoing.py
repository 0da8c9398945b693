from tests.rules.scenes import ana_speaks
from tests.ui.driver import Tab, game_url, tab_at
from tests.ui.rooms.phones import playing


def test_a_line_that_was_undone_leaves_the_screen():
    tab = Tab("solo=overlord&seed=1")
    tab.tap("skip-tips", "question-1", "hurry")
    assert "bubble" in tab.ids
    tab.tap("undo")
    assert "bubble" not in tab.ids


def test_undoing_a_look_brings_back_the_interruption_that_it_cut_short():
    tab = tab_at(ana_speaks(ben="1 excuse, 3 either"), open_hands=True)
    tab.tap("seat-2", f"card-{tab.hands[2].excuses[0].id}", "interrupt")
    tab.tap("look", "undo")
    assert "Ben cuts in!" in tab.text


def test_undo_says_what_it_would_undo_and_then_what_it_has():
    tab = Tab(game_url())
    tab.tap("question-1", "look")
    assert 'aria-label="Undo: Ana gets Look number 1."' in tab.html
    tab.tap("undo")
    assert "Undone: Ana gets Look number 1." in tab.text
    tab.reload()
    assert 'aria-label="Undo: The Overlord turns to Ana."' in tab.html


def test_a_room_is_told_what_was_undone_until_play_moves_on():
    olga, _, ben, _ = playing()
    olga.tap("question-1")
    assert 'aria-label="Undo: The Overlord turns to Ana."' in olga.html
    olga.tap("undo")
    assert "Undone: The Overlord turns to Ana." in ben.text
    olga.tap("question-2")
    assert "Undone" not in ben.text
