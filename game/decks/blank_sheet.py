"""An empty spreadsheet for friends to fill in. It has no example, which would come back a card."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO, StringIO

from game.decks.limits import MAX_CARDS


@dataclass(frozen=True)
class Column:
    heading: str
    hint: str  # shown beside the cell that is being filled
    width: int
    choices: Sequence[str] = ()


def blank_workbook(name: str, columns: Sequence[Column]) -> bytes:
    """Needs openpyxl."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.worksheet.datavalidation import DataValidation

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = name, "A2"
    for place, column in enumerate(columns, 1):
        cell = sheet.cell(1, place, column.heading)
        cell.font, letter = Font(bold=True), cell.column_letter
        sheet.column_dimensions[letter].width = column.width
        sheet.column_dimensions[letter].number_format = "@"  # or "3/4" would become a date
        rule = DataValidation(prompt=column.hint, allow_blank=True, showInputMessage=True)
        if column.choices:
            rule.type, rule.formula1 = "list", f'"{",".join(column.choices)}"'
        rule.add(f"{letter}2:{letter}{MAX_CARDS + 1}")
        sheet.add_data_validation(rule)
    workbook.save(out := BytesIO())
    return out.getvalue()


def blank_csv(columns: Sequence[Column]) -> str:
    csv.writer(out := StringIO()).writerow(column.heading for column in columns)
    return "\ufeff" + out.getvalue()
