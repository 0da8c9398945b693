"""Showing the tour's HTML in the real page, with its style sheets, fonts and pictures."""

import os
import re
from pathlib import Path

from tests.browser.access.tour import sights
from tests.ui.fakes import SITE
from tools.site.project import NODE_MODULES

SIZES = {
    "phone": (360, 640),
    "sideways": (844, 390),
    "tablet": (820, 1180),
    "laptop": (1024, 768),
    "tv": (1920, 1080),
}
WHOLE_TOUR = bool(os.environ.get("DARKNESS_WHOLE_TOUR"))

_MARK = re.compile(r'data-screen="[^"]*|id="sheet-title">[^<]*|class="[^"]*|id="[a-z]+')
_LAYOUT = Path(__file__).with_name("layout.js").read_text(encoding="utf-8").rstrip().rstrip(";")
_AXE = NODE_MODULES / "axe-core" / "axe.min.js"
_SHOW = """async ([html, language]) => {
  document.documentElement.lang = language;
  document.getElementById("app").replaceChildren();
  darkness.draw(html);
  document.body.getBoundingClientRect();
  await document.fonts.ready;
}"""
# The page draws itself again once it has heard of its new size.
_SETTLE = """async () => {
  for (const _ of Array(3)) await new Promise(requestAnimationFrame);
  const {matches} = darkness.wideScreen;
  while (matches && !document.getElementById("throne-style")?.sheet) await darkness.painted();
  return matches;
}"""
_AXE_OPTIONS = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
_RUN_AXE = """async options => (await axe.run(options)).violations
  .flatMap(fault => fault.nodes.map(node => `${fault.id}: ${node.target}`))"""


def one_of_each_kind(stops):
    """The fewest stops, more or less, that still show every screen, sheet and class of element."""
    marks = {name: set(_MARK.findall(html)) for name, html in stops.items()}
    unseen, chosen = set().union(*marks.values()), {}
    while unseen:
        name = max(marks, key=lambda name: len(marks[name] & unseen))
        chosen[name] = stops[name]
        unseen -= marks[name]
    return chosen


class Viewer:
    def __init__(self, page):
        self.page, self.wide = page, False
        page.evaluate(f"() => {{ window.layoutFaults = (\n{_LAYOUT}) }}")
        page.evaluate(f"() => {{ {_AXE.read_text(encoding='utf-8')} }}")

    def resize(self, size):
        self.page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
        self.wide = self.page.evaluate(_SETTLE)

    def set_text_size(self, pixels):
        """As the browser's own setting does, which media queries follow too."""
        devtools = self.page.context.new_cdp_session(self.page)
        devtools.send("Page.enable")
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        size = self.page.evaluate("getComputedStyle(document.documentElement).fontSize")
        assert size == f"{pixels}px"

    def show(self, html, language):
        """What the fake device would have fetched is replaced by something that is here."""
        html = html.replace(f'src="{SITE}', 'data-src="').replace("blob:picture", "favicon.svg")
        self.page.evaluate(_SHOW, [html, language])

    def survey(self, cast, find_faults, choose=dict):
        faults = []
        stops = {n: html for n, html in sights(cast).items() if self.wide or "wide-" not in n}
        for name, html in choose(stops).items():
            self.show(html, cast.language)
            faults += (f"{name}: {fault}" for fault in find_faults())
        return faults

    def layout_faults(self, *, may_scroll=False):
        return self.page.evaluate("mayScroll => layoutFaults({mayScroll})", may_scroll)

    def axe_faults(self):
        return self.page.evaluate(_RUN_AXE, _AXE_OPTIONS)
