"""Forced colours, reduced motion and doing without timers."""

import pytest

from game.model.table import RuleSet
from tests.browser.access.tour import sights
from tests.browser.access.tour.cast import Cast
from tests.browser.access.viewing import one_of_each_kind
from tests.ui.driver import Tab
from tests.ui.rooms.phones import playing

CAST = Cast("en", 3)
MOVING = """() => document.getAnimations().filter(it => !it.effect.target.matches(".fuse i"))
  .map(it => it.animationName ?? it.transitionProperty)"""
# Each mark is taken off, to see whether anything changes that forced colours leave alone.
UNMARKED = """() => {
  const parts = it => [it, ...it.querySelectorAll("*")];
  const shape = it => parts(it).flatMap(part => [null, "::after"].map(end => {
    const {borderWidth, borderStyle, outlineStyle, scale, backgroundPosition} =
      getComputedStyle(part, end);
    return [borderWidth, borderStyle, outlineStyle, scale, backgroundPosition];
  })).join();
  const marks = {
    "[aria-pressed=true]": it => it.setAttribute("aria-pressed", "false"),
    ".seat.speaking": it => it.classList.remove("speaking"),
    ".pips-1, .pips-2, .pips-3": it => { it.className = "pips pips-0" },
    ".hand .idle": it => it.classList.remove("idle"),
  };
  return Object.entries(marks).flatMap(([mark, remove]) => [...document.querySelectorAll(mark)]
    .filter(it => { const before = shape(it); remove(it); return shape(it) === before })
    .map(it => `${mark} on #${it.id}`));
}"""


def test_with_forced_colours_no_state_is_told_by_colour_alone(viewer):
    def unmarked():
        return viewer.page.evaluate(UNMARKED)

    viewer.show(sights(CAST)["classic-look"], "en")
    assert unmarked()
    viewer.page.emulate_media(forced_colors="active")
    assert viewer.survey(CAST, unmarked, one_of_each_kind) == []


def test_with_reduced_motion_only_the_fuse_moves(viewer):
    def moving():
        return viewer.page.evaluate(MOVING)

    assert viewer.survey(CAST, moving, one_of_each_kind) == []
    viewer.page.emulate_media(reduced_motion="no-preference")
    viewer.show(sights(CAST)["classic-look"], "en")
    assert "loom" in moving()


@pytest.mark.parametrize("rules", RuleSet)
def test_bots_can_be_told_to_wait_for_ever(rules):
    tab = Tab(f"solo&seed=1&rules={rules}")
    tab.tap("menu", "bots-wait", "close-sheet")
    for _ in range(20):
        moves = tab.moves
        tab.wait(600)
        assert tab.moves == moves
        tab.tap(tab.onward[-1])
    assert tab.moves > 0


def test_a_room_with_its_timer_off_waits_for_ever():
    olga, *_ = phones = playing("scored", 3)
    olga.tap("menu", "timer-0", "close-sheet")
    olga.wait(120)
    assert [(phone.moves, phone.screen) for phone in phones] == [(0, "discarding")] * 3


def test_a_fuse_that_burns_out_makes_no_move():
    olga, *_ = playing("classic", 3)
    olga.tap("question-1", "fuse")
    olga.wait(120)
    assert (olga.moves, olga.screen) == (1, "turn")
