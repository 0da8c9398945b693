"""The sheets of any spreadsheet, each as a block."""

from dataclasses import dataclass, replace
from functools import partial

from game.decks.drafts import Drafts, Shape, Standing
from game.decks.formats.cells import Row
from game.decks.formats.columns import has_type_column, header_in
from game.decks.formats.delimited import evident_separator, read_delimited
from game.decks.formats.lines import Line
from game.decks.formats.lists import read_list
from game.decks.formats.tables import read_table
from game.decks.kinds import Kind, is_prompt, kind_mentioned
from game.decks.text import words_of

_ASIDE_WORDS = "notes readme read me instructions help about notas leeme instrucciones ayuda"
_ASIDES = frozenset(_ASIDE_WORDS.split())
_FILLER = frozenset({"this", "the", "and", "deck", "sheet", "file", "first", "de", "y", "uso"})


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[Row]
    is_hidden: bool

    @property
    def is_aside(self) -> bool:
        """ "About" is, but "About Pete" is not."""
        words = set(words_of(self.name)) - _FILLER
        return self.is_hidden or bool(words and words <= _ASIDES)

    @property
    def is_surely_cards(self) -> bool:
        has_header = header_in(self.rows) is not None
        return has_header or has_type_column(self.rows) or bool(kind_mentioned(self.name))


def offer_sheets(sheets: list[Sheet], found: Drafts) -> None:
    sheets = [sheet for sheet in sheets if sheet.rows]
    has_header = any(header_in(sheet.rows) is not None for sheet in sheets if not sheet.is_aside)
    for sheet in sheets:
        is_cards = not sheet.is_aside and (sheet.is_surely_cards or not has_header)
        found.sheet = sheet.name if len(sheets) > 1 else ""
        standing = Standing.CARDS if is_cards else Standing.DOUBTFUL
        found.offer(Shape.SHEET, sheet.name, partial(_read_sheet, sheet), standing)
    found.sheet = ""


def _read_sheet(sheet: Sheet, found: Drafts) -> None:
    _read_cells(sheet.rows, found, kind_mentioned(sheet.name))
    if is_prompt(sheet.name) and len(sheet.name) > 1:
        found.cards = [replace(card, type=card.type or sheet.name) for card in found.cards]


def _read_cells(rows: list[Row], found: Drafts, kind: Kind | None) -> None:
    """Rows that all hold something. One column of them may be a list."""
    places = {at for row in rows for at, cell in enumerate(row.cells) if cell.text}
    lines = [Line(row.number, row.filled[0]) for row in rows]
    if len(places) == 1 and (separator := evident_separator(lines)):
        # CSV that a spreadsheet has opened with the wrong separator.
        read_delimited(lines, separator, found)
    elif len(places) > 1 or header_in(rows) is not None:
        read_table(rows, found, kind)
    else:
        read_list(lines, listed := Drafts(sheet=found.sheet), kind)
        found.take(listed)
        for block in listed.blocks:
            block.read(found)
