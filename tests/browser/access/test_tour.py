"""The tour keeps up with the source."""

import ast
import inspect
import re
import traceback
from pathlib import Path
from typing import get_args

import game.ui
from game.model.phases import Phase
from game.ui.core.frame import Screen, Sheet
from tests.browser.access.tour import sights, walk
from tests.browser.access.tour.cast import Cast

MAKER = re.compile(r"Screen|Sheet|_?screen|titled_screen|message_screen")


def places_that_make_a_screen_or_sheet():
    for path in Path(game.ui.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and MAKER.fullmatch(
                ast.unparse(node.func).split(".")[-1]
            ):
                yield str(path), node.lineno


def test_the_tour_passes_every_line_that_makes_a_screen_or_sheet(monkeypatch):
    passed = set()

    def watched(make):
        def init(*arguments, **keywords):
            stack = traceback.walk_stack(inspect.currentframe())
            passed.update((frame.f_code.co_filename, line) for frame, line in stack)
            make(*arguments, **keywords)

        return init

    for kind in (Screen, Sheet):
        monkeypatch.setattr(kind, "__init__", watched(kind.__init__))
    walk(Cast("en", 8))
    places = set(places_that_make_a_screen_or_sheet())
    assert len(places) > 40
    assert sorted(places - passed) == []


def test_the_tour_shows_every_phase_of_the_table():
    shown = set(re.findall(r'data-screen="([^"]+)"', "".join(sights(Cast("es", 16)).values())))
    assert shown >= {"waiting", *(phase.__name__.lower() for phase in get_args(Phase))}
