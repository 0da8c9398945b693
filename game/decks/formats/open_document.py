"""Reads every sheet of an .ods file, whose cells hold their words just as they are shown."""

from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from game.decks.formats.cells import Cell, Row
from game.decks.formats.sheets import Sheet
from game.decks.limits import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_SHEETS,
    too_many_cards,
    too_many_rows,
)
from game.decks.problems import Code, Refused
from game.decks.text import quoted

CONTENT = "content.xml"
_TABLE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "text", "style")
)
_CELL, _COVERED = f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell"
_SPACES = (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break")


def sheets_in(content: bytes) -> list[Sheet]:
    root = fromstring(content)
    tables = list(root.iter(f"{_TABLE}table"))
    if len(tables) > MAX_SHEETS:
        raise Refused(Code.TOO_MANY_SHEETS, limit=MAX_SHEETS)
    hidden = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if any(part.get(f"{_TABLE}display") == "false" for part in style)
    }
    sheets: list[Sheet] = []
    for table in tables:
        name, style = (table.get(f"{_TABLE}{key}", "") for key in ("name", "style-name"))
        sheets.append(Sheet(quoted(name), _rows(table), style in hidden))
        if sum(len(row.cells) for sheet in sheets for row in sheet.rows) > MAX_CELLS:
            raise too_many_rows()
    return sheets


def _rows(table: Element) -> list[Row]:
    """Equal rows and cells are stored once with a count, which for empty ones may be a million."""
    rows: list[Row] = []
    number, merged = 1, dict[int, tuple[Cell, int]]()
    for row in table.iter(f"{_TABLE}table-row"):
        # A type that is merged down several rows belongs to each.
        cells = {at: cell for at, (cell, end) in merged.items() if number < end}
        at = 0
        for element in (element for element in row if element.tag in (_CELL, _COVERED)):
            times = _count(element, "number-columns-repeated")
            if element.tag == _CELL and (text := _text(element)):
                if at + times > MAX_COLUMNS:
                    raise too_many_rows()
                cells |= dict.fromkeys(range(at, at + times), Cell(text))
                merged[at] = (Cell(text), number + _count(element, "number-rows-spanned"))
            at += times
        times = _count(row, "number-rows-repeated")
        if cells:
            if len(rows) + times > MAX_ROWS:
                raise too_many_cards()
            filled = tuple(cells.get(place, Cell()) for place in range(max(cells) + 1))
            rows += (Row(number + turn, filled) for turn in range(times))
        number += times
    return rows


def _count(element: Element, name: str) -> int:
    return max(1, int(element.get(f"{_TABLE}{name}", "1")))


def _text(cell: Element) -> str:
    """Its own paragraphs, and not those of a comment on it."""
    return "\n".join(map(_words, cell.findall(f"{_TEXT}p"))).strip()


def _words(element: Element) -> str:
    inner = ((" " if one.tag in _SPACES else _words(one)) + (one.tail or "") for one in element)
    return (element.text or "") + "".join(inner)
