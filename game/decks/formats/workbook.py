"""Opens a workbook, and reads every sheet of an .xlsx file."""

import re
import warnings
from datetime import date, datetime, time
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from defusedxml import DefusedXmlException
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import coordinate_to_tuple

from game.decks.drafts import Drafts
from game.decks.formats.archive import unpacked
from game.decks.formats.cells import Cell, Row
from game.decks.formats.open_document import CONTENT, sheets_in
from game.decks.formats.sheets import Sheet, offer_sheets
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

# Empty rows and cells cost time too. This allows for one sheet formatted to its very last row.
MAX_VISITS = 1_500_000

_MERGED_DOWN = re.compile(rb'<mergeCell ref="([A-Z]{1,2})(\d{1,7}):\1(\d{1,7})"')
_ESCAPED = re.compile(r"_x00([01][0-9A-F])_")


def read_workbook(content: bytes, found: Drafts) -> None:
    offer_sheets(_load(content), found)


def _load(content: bytes) -> list[Sheet]:
    try:
        # It warns of every feature that it leaves out.
        with warnings.catch_warnings(action="ignore"):
            parts = unpacked(content)
            if CONTENT in (archive := ZipFile(parts)).namelist():
                return sheets_in(archive.read(CONTENT))
            return _Loader().sheets(parts)
    except Refused:
        raise
    except DefusedXmlException:
        raise Refused(Code.XML_ENTITIES) from None
    except Exception as error:  # A damaged file can make zipfile or openpyxl raise anything.
        raise Refused(Code.BAD_WORKBOOK) from error


class _Loader:
    def __init__(self) -> None:
        self._visits = self._cells = self._rows = 0

    def sheets(self, parts: BytesIO) -> list[Sheet]:
        # `load_workbook` would not tell a sheet's part, which alone has its merged cells.
        reader = ExcelReader(parts, read_only=True, data_only=True, keep_links=False)
        reader.read_manifest()
        reader.read_workbook()
        paths = [(sheet.name, link.target) for sheet, link in reader.parser.find_sheets()]
        if len(paths) > MAX_SHEETS:
            raise Refused(Code.TOO_MANY_SHEETS, limit=MAX_SHEETS)
        # Sheets that shared a part would multiply the work.
        if len({path for _, path in paths}) < len(paths):
            raise Refused(Code.BAD_WORKBOOK)
        reader.read()
        return [
            self._sheet(sheet, reader.archive.read(dict(paths)[sheet.title]))
            for sheet in reader.wb.worksheets
        ]

    def _sheet(self, sheet: Any, part: bytes) -> Sheet:
        sheet.reset_dimensions()  # The size that a file declares may be anything.
        rows = {}
        for number, cells in enumerate(sheet.iter_rows(), 1):
            self._visit(1 + len(cells))
            if cells and (texts := self._texts(cells)):
                rows[number] = texts
        self._fill_merged(rows, part)
        table = [Row(number, tuple(map(Cell, texts))) for number, texts in rows.items()]
        return Sheet(quoted(sheet.title), table, sheet.sheet_state != "visible")

    def _visit(self, count: int) -> None:
        self._visits += count
        if self._visits > MAX_VISITS:
            raise too_many_rows()

    def _texts(self, cells: tuple[Any, ...]) -> list[str]:
        texts = ["" if cell.value is None else _text(cell) for cell in cells]
        while texts and not texts[-1]:
            texts.pop()
        self._rows += bool(texts)
        self._cells += len(texts)
        if self._rows > MAX_ROWS:
            raise too_many_cards()
        if len(texts) > MAX_COLUMNS or self._cells > MAX_CELLS:
            raise too_many_rows()
        return texts

    def _fill_merged(self, rows: dict[int, list[str]], part: bytes) -> None:
        """A type that is merged down several rows belongs to each."""
        for letters, first, last in _MERGED_DOWN.findall(part):
            top, column = coordinate_to_tuple((letters + first).decode())
            self._visit(max(0, int(last) - top))
            if column <= len(rows.get(top, ())):
                for texts in filter(None, map(rows.get, range(top + 1, int(last) + 1))):
                    texts.extend([""] * (column - len(texts)))
                    texts[column - 1] = rows[top][column - 1]


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        is_share = "%" in (cell.number_format or "")
        return f"{value * 100:.12g}%" if is_share else f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, date | time):
        return str(value).removesuffix(":00")
    return _ESCAPED.sub(" ", str(value)).strip()
