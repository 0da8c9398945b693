"""Short ways to say what a file was read as."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from game.decks.problems import Refused
from game.decks.reading import read
from game.ui.core.languages import LANGUAGES
from game.ui.decks.wording import describe

CARDS = [
    ("Doña Inés", "person", "“It’s fine,” she said."),
    ("The Ñandú", "monster", "¿Fast, tall; rude?"),
    ("Café Olé", "place", "Closed on Mondays."),
]
HEADER = ("title", "type", "text")
# Files in the manner of real wikis, chats and other games, each beside the titles that it holds.
FOUND = [path.with_suffix("") for path in sorted(Path(__file__).parent.glob("found/*.titles"))]


def expected_titles(path):
    return path.with_name(f"{path.name}.titles").read_text(encoding="utf-8").splitlines()


def cards_of(reading):
    return [(card.title["en"], card.type, card.text["en"]) for card in reading.deck.excuses]


def cards(content, name=""):
    return cards_of(read(content, name))


def titles(content, name=""):
    return [title for title, _, _ in cards(content, name)]


def lines(content, name=""):
    return [(title, text) for title, _, text in cards(content, name)]


def types(content, name=""):
    return [(title, kind) for title, kind, _ in cards(content, name)]


def missions(content, name=""):
    return [mission.text["en"] for mission in read(content, name).deck.missions]


def problems(content, name=""):
    found = read(content, name).problems
    assert all(describe(problem) != describe(problem, LANGUAGES["es"]) for problem in found)
    return [(problem.code, problem.row) for problem in found]


def refusal(content, name=""):
    with pytest.raises(Refused) as caught:
        read(content, name)
    assert describe(caught.value.problem) != describe(caught.value.problem, LANGUAGES["es"])
    return caught.value.problem.code


def table(rows, separator=",", end="\n"):
    def cell(text):
        return f'"{text}"' if separator in text else text

    return "".join(separator.join(map(cell, row)) + end for row in rows)


def workbook(change=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    book.save(buffer := BytesIO())
    return buffer.getvalue()


def zipped(parts):
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return buffer.getvalue()


def tampered(content, old, new, part="xl/worksheets/sheet1.xml"):
    with ZipFile(BytesIO(content)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new, 1)})
