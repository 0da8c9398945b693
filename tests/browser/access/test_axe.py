import pytest

from tests.browser.access.tour.cast import Cast
from tests.browser.access.viewing import WHOLE_TOUR, one_of_each_kind

# axe passes over text on a gradient, so each is flattened to its least favourable colour.
FLATTEN = """() => {
  const flat = new CSSStyleSheet();
  flat.replaceSync(`
    main { background: var(--haze) }
    .moment { background: var(--glow) }
    .moment::before, .switch::after, .hall::before, .hall::after { content: none }
    .gold:enabled { background: var(--fill) }
    .red { background: #cb3521 }
    .curtain { background: #86182d }
    .verdict-body:not(:focus-visible) { mask: none }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, flat];
}"""
CONTRAST = "color-contrast"


def test_the_check_finds_a_fault(viewer):
    viewer.show('<main><h1 style="margin:2em;color:#555">Dim</h1><button></button></main>', "en")
    viewer.page.evaluate(FLATTEN)
    assert sorted(viewer.axe_faults()) == ["button-name: button", f"{CONTRAST}: h1"]


@pytest.mark.parametrize(
    ("cast", "theme", "size"), [(Cast("en", 3), "dark", "phone"), (Cast("es", 3), "light", "tv")]
)
def test_axe_finds_nothing(viewer, cast, theme, size):
    viewer.resize(size)
    viewer.page.evaluate(FLATTEN)
    viewer.page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
    assert viewer.survey(cast, viewer.axe_faults, dict if WHOLE_TOUR else one_of_each_kind) == []
