"""CSV and its kin: chooses the separator by the rows that `csv.reader` makes with each."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.decks.drafts import Drafts
from game.decks.formats import columns
from game.decks.formats.cells import BULLET, Cell, Row
from game.decks.formats.headings import Field, heading_of
from game.decks.formats.lines import Line, is_rule
from game.decks.formats.tables import read_table
from game.decks.kinds import kind_named
from game.decks.limits import MAX_CELLS, MAX_COLUMNS, MAX_UNPACKED, too_many_rows
from game.decks.problems import Code

SEPARATORS = "\t;,|"
# A quotation mark that stays open longer than this was never meant to open a cell.
MAX_LINES_IN_A_ROW = 30

_DECLARED = re.compile(r'"?sep=(.)"?[\s,;]*', re.IGNORECASE)
_SAMPLE_WIDTH = 2000
# A comma in a sentence has a space after it, and one in a number has three digits.
_CONTINUATION = re.compile(r" |\d{3}\b")
_TIGHT = re.compile(r"(?<=,) (?=[”»])|(?<=\d,) (?=\d{3}\b)")
# DokuWiki's header cells, and columns lined up with spaces.
_STAND_INS = ((re.compile(r"\^"), "|"), (re.compile(r" {2,}"), "\t"))


def with_separators(lines: list[Line]) -> list[Line]:
    """With real separators, where the header shows that something else stands for them."""
    for stand_in, separator in _STAND_INS:
        for line in lines[:3]:
            labels = stand_in.split(line.text[:_SAMPLE_WIDTH].strip())
            header = Row(0, tuple(Cell(label.strip()) for label in labels))
            if columns.header_score(header) and set(SEPARATORS).isdisjoint(line.text):
                return [
                    replace(each, text=stand_in.sub(separator, each.text.strip(), MAX_COLUMNS))
                    for each in lines
                ]
    return lines


def evident_separator(lines: Sequence[Line]) -> str | None:
    """One that a `sep=` line, a header or a column of types leaves no doubt about."""
    if lines and (declared := _DECLARED.fullmatch(lines[0].text)) and declared[1] != '"':
        return declared[1]
    scores = {separator: _evidence(_sample(lines, separator)) for separator in SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else None


def likely_separator(lines: Sequence[Line], *, saved_as_table: bool) -> str | None:
    """Tells a table with no header from a list whose titles have commas in them.

    `csv.Sniffer` gives up on rows of unequal length, and finds a table in any such list.
    """
    texts = [line.text for line in lines[: columns.SAMPLE_ROWS] if not is_rule(line.text)]
    if not saved_as_table and _is_bulleted(texts):
        return None
    # What is quoted says nothing, even of a separator that would not see the quotes as a cell's.
    bare = [re.sub(r'"[^"]*"', "x", text[:_SAMPLE_WIDTH]).lstrip("\t") for text in texts]
    readers = {s: csv.reader(bare, delimiter=s, quoting=csv.QUOTE_NONE) for s in SEPARATORS}
    tables = {s: [row for row in reader if len(row) > 1] for s, reader in readers.items()}
    for separator, rows in sorted(tables.items(), key=lambda table: -len(table[1])):
        splits_most = 2 * len(rows) > len(texts)
        unlike_prose = sum(not all(map(_CONTINUATION.match, row[1:])) for row in rows)
        if saved_as_table:
            enough = splits_most or (unlike_prose if separator in ";," else len(rows)) > 0
        else:
            enough = splits_most and (separator != "," or unlike_prose == len(texts) > 1)
        if enough:
            return separator
    return None


def read_delimited(lines: Sequence[Line], separator: str, found: Drafts) -> None:
    rows = list(split_rows(lines, separator, found))
    at = columns.header_in(rows)
    if at is not None:
        rows[at + 1 :] = _rejoined(rows[at], rows[at + 1 :], separator)
    read_table(rows, found)


def _evidence(rows: list[Row]) -> int:
    at = columns.header_in(rows)
    if at is not None and len(rows[at].cells) > 1:
        return 2 + columns.header_score(rows[at])
    is_list = _is_bulleted([row.cells[0].text for row in rows])
    return int(not is_list and columns.has_type_column(rows))


def _is_bulleted(texts: list[str]) -> bool:
    return 2 * sum(bool(BULLET.match(text)) for text in texts) > len(texts)


def _sample(lines: Sequence[Line], separator: str) -> list[Row]:
    short = (replace(line, text=line.text[:_SAMPLE_WIDTH]) for line in lines[: columns.SAMPLE_ROWS])
    few_cells = [
        line for line in short if line.text.rstrip(separator).count(separator) < MAX_COLUMNS
    ]
    return list(split_rows(few_cells, separator, Drafts()))


def split_rows(lines: Sequence[Line], separator: str, found: Drafts) -> Iterator[Row]:
    """Numbered as a spreadsheet would, where a cell of several lines is still one row."""
    csv.field_size_limit(MAX_UNPACKED)
    at = int(bool(lines and _DECLARED.fullmatch(lines[0].text)))
    folded_lines = cell_count = 0
    while at < len(lines):
        number = lines[at].number - folded_lines
        cells, taken = _record(lines[at : at + MAX_LINES_IN_A_ROW], separator)
        if not taken:
            cells, taken = _loose_record(lines[at].text, separator), 1
            if any(cell.lstrip().startswith('"') and cell.count('"') == 1 for cell in cells):
                found.note(Code.OPEN_QUOTE, number)
        while len(cells) > 2 and not cells[-1].strip():
            cells.pop()
        cell_count += len(cells)
        if len(cells) > MAX_COLUMNS or cell_count > MAX_CELLS:
            raise too_many_rows()
        if not is_rule(lines[at].text):
            yield Row(number, tuple(Cell(cell.strip()) for cell in cells))
        folded_lines += lines[at + taken - 1].number - lines[at].number
        at += taken


def _record(lines: Sequence[Line], separator: str) -> tuple[list[str], int]:
    """The cells of the first row and how many lines it takes, or 0 if its quotes are wrong."""
    texts = (line.text.rstrip(" ") + "\n" for line in lines)
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    try:
        return next(reader) or [""], reader.line_num
    except csv.Error:
        return [], 0


def _loose_record(text: str, separator: str) -> list[str]:
    """Quotes count only where they wrap a whole cell.

    `csv` would drop those of `"Lucky" Jim`, unless a no-break space stands before the first.
    """
    if text.count(separator) > MAX_CELLS:
        raise too_many_rows()
    edge = re.escape(separator)
    stray = rf'(?<![^{edge}]) *+(?="(?!(?:[^"]|""){{0,2000}}+" *+(?:{edge}|$)))'
    line = re.sub(stray, "\\g<0>\xa0", " ".join(text.splitlines()))
    return next(csv.reader([line], delimiter=separator, skipinitialspace=separator != " "))


def _rejoined(header: Row, body: list[Row], separator: str) -> list[Row]:
    """Someone who types a file does not quote the commas in a sentence."""
    headings = [heading_of(cell.text) for cell in header.cells]
    while headings and not header.cells[len(headings) - 1].text:
        headings.pop()
    places = {heading.field: at for at, heading in enumerate(headings) if heading}
    if separator not in ",;" or not {Field.TITLE, Field.TEXT} & places.keys():
        return body
    return [_rejoined_row(row, len(headings), places, separator) for row in body]


def _rejoined_row(row: Row, width: int, places: dict[Field, int], separator: str) -> Row:
    cells = list(row.cells)
    if not any(cell.text for cell in cells[width:]) or columns.header_score(row):
        return row
    for field in (Field.TITLE, Field.TEXT):
        if (at := places.get(field)) is None or len(cells) <= width:
            continue
        spare = len(cells) - width
        if places.get(Field.TYPE, 0) > at:
            # The type shows how far the cells before it have slipped.
            slips = (n for n in range(spare + 1) if kind_named(cells[places[Field.TYPE] + n].text))
            spare = next(slips, 0)
            if field is Field.TITLE and at < places.get(Field.TEXT, 0) < places[Field.TYPE]:
                continue
        elif field is Field.TITLE and Field.TEXT in places:
            continue
        parts = (cell.text for cell in cells[at : at + spare + 1] if cell.text)
        cells[at : at + spare + 1] = [Cell(_TIGHT.sub("", f"{separator} ".join(parts)))]
    return replace(row, cells=tuple(cells))
