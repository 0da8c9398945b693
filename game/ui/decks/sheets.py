"""Nine poker cards to a sheet, centred so that a back printed overleaf lands on its front."""

from collections.abc import Sequence
from enum import StrEnum

from game.ui.core.markup import Html, html, join, tag

WIDTH, HEIGHT = 63, 88  # millimetres
ACROSS = 3
PER_SHEET = ACROSS * ACROSS
_MARK, _CLEARANCE, _CROSS = 5, 1, 1.5


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def front_side(paper: Paper, faces: Sequence[Html], notes: Sequence[str]) -> Html:
    """Up to three notes run up the margin, between the cut marks."""
    marks = html(
        '<svg class="cut-marks" viewBox="0 0 {width} {height}"><path d="{path}"/></svg>'
        '<p class="margin-notes">{notes}</p>',
        width=ACROSS * WIDTH,
        height=ACROSS * HEIGHT,
        path=_cut_marks(),
        notes=join(tag("span", note) for note in notes),
    )
    return _side(f"{paper} fronts", faces, marks)


def back_side(paper: Paper, backs: Sequence[Html]) -> Html:
    """The style sheet fills its rows from the right, as the sheet is turned on its long edge."""
    return _side(f"{paper} backs", backs, Html(""))


def _side(look: str, cards: Sequence[Html], marks: Html) -> Html:
    template = '<div class="print-side {look}"><div class="nine">{cards}{marks}</div></div>'
    return html(template, look=look, cards=join(cards), marks=marks)


def _cut_marks() -> str:
    """A tick at both ends of every cut, and a cross wherever two cuts meet."""
    columns, rows = ([size * n for n in range(ACROSS + 1)] for size in (WIDTH, HEIGHT))
    before = -_CLEARANCE - _MARK
    strokes = [
        *(f"M{x} {y}v{_MARK}" for x in columns for y in (before, rows[-1] + _CLEARANCE)),
        *(f"M{x} {y}h{_MARK}" for y in rows for x in (before, columns[-1] + _CLEARANCE)),
        *(f"M{x - _CROSS} {y}h{2 * _CROSS}" for x in columns for y in rows),
        *(f"M{x} {y - _CROSS}v{2 * _CROSS}" for x in columns for y in rows),
    ]
    return "".join(strokes)
