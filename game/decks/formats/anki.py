"""Anki's export of notes, whose first lines say what its columns are."""

import re
from dataclasses import replace
from functools import partial
from itertools import takewhile

from game.decks.drafts import Drafts, Shape
from game.decks.formats.cells import Cell, Row, unmarked
from game.decks.formats.delimited import likely_separator, split_rows
from game.decks.formats.elements import parse_html
from game.decks.formats.lines import Line, is_rule
from game.decks.formats.shown import Viewer
from game.decks.formats.tables import read_table
from game.decks.limits import MAX_NAME

_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)")
_SEPARATORS = {"comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_CLOZE = re.compile(r"\{\{c\d{1,3}::([^{}]{0,300}?)(?:::[^{}]{0,300})?\}\}|\[sound:[^][]{1,200}\]")


def is_anki(text: str) -> bool:
    return bool(_SETTING.match(text[:200].lstrip("`\n ")))


def read_anki(lines: list[Line], found: Drafts) -> None:
    lines = [line for line in lines if not is_rule(line.text)]
    given = list(takewhile(bool, (_SETTING.match(line.text) for line in lines)))
    settings = {match[1]: match[2].strip() for match in given if match}
    named = settings.get("separator", "").lower()
    separator = _SEPARATORS.get(named, named if named in _SEPARATORS.values() else "\t")
    lines = lines[len(given) :]
    if not any(separator in line.text for line in lines):  # a spreadsheet has saved it again
        separator = likely_separator(lines, saved_as_table=False) or separator
    places = {key: value[:4] for key, value in settings.items() if key.endswith(" column")}
    own = {int(value) - 1: key for key, value in places.items() if value.isdecimal()}
    rows = list(split_rows(lines, separator, found))
    decks = [row.cell(at).text for row in rows[:1] for at in own if own[at] == "deck column"]
    found.caption = next(iter(decks), settings.get("deck", "")).rpartition("::")[2][:MAX_NAME]
    is_html = settings.get("html") != "false"
    notes = [
        replace(
            row, cells=tuple(_shown(c, is_html) for n, c in enumerate(row.cells) if n not in own)
        )
        for row in rows
    ]
    header = Row(0, (Cell("Title"), Cell("Text")), is_header=True)
    found.offer(Shape.TABLE, "", partial(read_table, [header, *notes]))


def _shown(cell: Cell, is_html: bool) -> Cell:
    text = _CLOZE.sub(lambda match: match[1] or "", cell.text[:4000])
    if is_html and ("<" in text or "&" in text):
        text = unmarked(Viewer(has_wiki=False).cell([parse_html(text)]).text)
    return Cell(text)
