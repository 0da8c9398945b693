"""The lines of a wiki table as rows of cells."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from game.decks.formats.cells import Cell, Row
from game.decks.formats.lines import Line
from game.decks.formats.spans import Spanning, plain_rows
from game.decks.limits import MAX_CELLS, MAX_COLUMNS, too_many_rows
from game.decks.wiki.inline import MAX_FRAGMENT

_SIGNS = re.compile(r"\[\[|\]\]|\{\{|\}\}|\|\||!!|\|")
_SPAN = re.compile(r"""(row|col)span\s{0,9}=\s{0,9}["']?\s{0,9}(\d{1,6})""", re.IGNORECASE)


@dataclass
class _RawCell:
    row: int
    text: str
    is_heading: bool
    spans: dict[str, int] = field(default_factory=dict)


def table_rows(lines: Sequence[Line], render: Callable[[str], Cell]) -> list[Row]:
    def shown(raw: _RawCell) -> Spanning:
        down, across = raw.spans.get("row", 1), raw.spans.get("col", 1)
        return Spanning(raw.row, render(raw.text), raw.is_heading, down, across)

    return plain_rows([list(map(shown, cells)) for cells in list(_raw_rows(lines))])


def _raw_rows(lines: Sequence[Line]) -> Iterator[list[_RawCell]]:
    if sum(line.text.count("||") + line.text.count("!!") for line in lines) > MAX_CELLS:
        raise too_many_rows()
    cells: list[_RawCell] = []
    for line in lines:
        if line.text.startswith("|-"):
            if cells:
                yield cells
            cells = []
        elif line.text.startswith(("|", "!")) and not line.text.startswith("|+"):
            cells += _cells(line)
            if len(cells) > MAX_COLUMNS:
                raise too_many_rows()
        elif cells and len(cells[-1].text) < MAX_FRAGMENT:
            cells[-1].text += " " + line.text.lstrip("*#:; ")
    if cells:
        yield cells


def _cells(line: Line) -> Iterator[_RawCell]:
    is_heading, text = line.text[0] == "!", line.text[1:]
    if text.count("|") + text.count("[[") > MAX_FRAGMENT:
        raise too_many_rows()
    start = depth = 0
    attributes: str | None = None
    for sign in _SIGNS.finditer(text):
        if sign[0] in ("[[", "{{"):
            # One that is never closed must not swallow the cells after it.
            closer = "]]" if sign[0] == "[[" else "}}"
            depth += text.find(closer, sign.end(), sign.end() + MAX_FRAGMENT) >= 0
        elif sign[0] in ("]]", "}}"):
            depth = max(0, depth - 1)
        elif not depth and sign[0] == "|" and attributes is None:
            attributes, start = text[start : sign.start()], sign.end()
        elif not depth and (sign[0] == "||" or (sign[0] == "!!" and is_heading)):
            yield _RawCell(line.number, text[start : sign.start()], is_heading, _spans(attributes))
            attributes, start = None, sign.end()
    yield _RawCell(line.number, text[start:], is_heading, _spans(attributes))


def _spans(attributes: str | None) -> dict[str, int]:
    return {way.lower(): int(size) for way, size in _SPAN.findall(attributes or "")}
