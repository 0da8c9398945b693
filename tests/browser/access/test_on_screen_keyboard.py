"""Every field stays in sight of a keyboard that, as on iOS, shrinks only the visual viewport."""

import pytest

from tests.browser.access.tour.cast import Cast
from tests.browser.access.viewing import Viewer

KEYBOARDS = {"phone": 300, "sideways": 230, "tablet": 420}
STAND_IN = """window.visualViewport = Object.assign(new EventTarget(), {
  show(covered, offsetTop = 0, scale = 1) {
    Object.assign(this, {height: innerHeight - covered, offsetTop, scale});
    this.dispatchEvent(new Event("resize"));
  },
})"""
HIDDEN_FIELDS = """([covered, slid]) => {
  const all = document.querySelectorAll("input[type=text], textarea:not([readonly])");
  const fields = [...all].filter(it => it.checkVisibility() && !it.closest("[inert]"));
  window.checked = (window.checked ?? 0) + fields.length;
  return fields.filter(field => {
    visualViewport.show(0);
    field.focus();
    visualViewport.show(covered, slid);
    const {top, bottom, left, width} = field.getBoundingClientRect();
    const isSeen = y => y >= slid && y <= slid + visualViewport.height
      && document.elementFromPoint(left + width / 2, y) === field;
    return !(isSeen(top + 4) && isSeen(bottom - 4));
  }).map(field => field.id);
}"""
MAIN = "(({top, bottom}) => [top, bottom])(document.querySelector('main').getBoundingClientRect())"


@pytest.fixture
def viewer(open_page):
    return Viewer(open_page(reduced_motion="reduce", init_script=STAND_IN))


def with_fields(stops):
    return {name: html for name, html in stops.items() if "<input" in html or "<textarea" in html}


@pytest.mark.parametrize("size", KEYBOARDS)
def test_no_field_is_under_the_keyboard_or_slid_off_the_top(viewer, size):
    def hidden_fields():
        viewer.page.evaluate("darkness.painted()")
        covered = KEYBOARDS[size]
        ways = ([covered, 0], [covered, covered])
        return [field for way in ways for field in viewer.page.evaluate(HIDDEN_FIELDS, way)]

    viewer.resize(size)
    assert viewer.survey(Cast("es", 16), hidden_fields, with_fields) == []
    assert viewer.page.evaluate("checked") > 50


def test_the_page_holds_still_for_a_pinch_and_returns_when_the_keyboard_goes(viewer):
    for shown, edges in (("300, 40", [40, 380]), ("0", [0, 640]), ("320, 99, 2", [0, 640])):
        viewer.page.evaluate(f"visualViewport.show({shown})")
        assert viewer.page.evaluate(MAIN) == edges
