"""The lines of a wiki table as rows of cells, with spans filled in."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from game.decks.formats.cells import Cell, Row, unmarked
from game.decks.formats.headings import heading_of
from game.decks.formats.lines import Line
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


def table_rows(lines: Sequence[Line], render: Callable[[str], Cell]) -> Iterator[Row]:
    hanging: dict[int, tuple[Cell, int]] = {}
    count = 0
    raw_rows = list(_raw_rows(lines))
    first_labels = _labels(raw_rows)
    for raw_cells in raw_rows:
        is_under_a_span = bool(hanging)
        cells = {at: cell for at, (cell, _) in hanging.items()}
        hanging = {at: (cell, left - 1) for at, (cell, left) in hanging.items() if left > 1}
        at = 0
        for raw in raw_cells:
            while at in cells:
                at += 1
            shown = render(raw.text)
            cells[at] = Cell(unmarked(shown.text), shown.page, shown.file)
            if (down := raw.spans.get("row", 1)) > 1:
                hanging[at] = (cells[at], down - 1)
            at += min(raw.spans.get("col", 1), MAX_COLUMNS // 4) or 1
        width = max(cells) + 1
        count += width
        if width > MAX_COLUMNS or count > MAX_CELLS:
            raise too_many_rows()
        is_banner = len(cells) == 1 and raw_cells[0].spans.get("col", 1) > 1
        row = tuple(cells.get(place, Cell()) for place in range(width))
        # `!` is also just a way to make a row bold.
        is_first = [raw.text for raw in raw_cells] == first_labels
        is_header = (
            _is_bold(raw_cells)
            and not is_banner
            and (is_first or is_under_a_span or any(heading_of(cell.text) for cell in row))
        )
        yield Row(raw_cells[0].row, row, is_header, is_banner)


def _is_bold(cells: list[_RawCell]) -> bool:
    return all(cell.is_heading for cell in cells)


def _labels(rows: list[list[_RawCell]]) -> list[str]:
    """Those of the first bold row that is no banner, unless every row is bold."""
    bold = [cells for cells in rows if _is_bold(cells)]
    labelled = (cells for cells in bold if len(cells) > 1 or "col" not in cells[0].spans)
    return [cell.text for cell in next(labelled, [])] if len(bold) < len(rows) else []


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
