"""Reads a deck in any format. What a file holds counts for more than what it is called."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from game.decks.checking import finished
from game.decks.documents import read_document
from game.decks.drafts import Drafts, Reading
from game.decks.formats.decoding import UNREADABLE, decoded
from game.decks.formats.delimited import (
    evident_separator,
    likely_separator,
    read_delimited,
    with_separators,
)
from game.decks.formats.json_text import looks_like_json, parse_json
from game.decks.formats.lines import Line, filled_lines, with_plain_line_ends
from game.decks.formats.lists import read_list
from game.decks.limits import MAX_NAME, check_size
from game.decks.problems import Code, Refused
from game.decks.text import cut

WORKBOOKS, WIKITEXT = "openpyxl", "mwparserfromhell"

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_WEB_PAGE = re.compile(r"\s*+<(?:!doctype|html|head|body|\?xml|table|meta)\b", re.IGNORECASE)
_WIKI_TABLE = re.compile(r"^[ :]{0,9}\{\|", re.MULTILINE)
_WIKI_MARKUP = re.compile(
    r"\[\[[^\n\[]{1,300}\]\]|\{\{ ?[^\W\d][^\n{]{0,300}[}|\n]|'''|''\w|<(?:ref|gallery|nowiki|!--)"
    r"|\[https?://|^==[^\n]{1,200}==[ \t]{0,9}$|^[*#][*#:][*#]* ?\w[^*#\n]*\n[*#] ?\w"
    r"|^[*#][^\n]{0,300}&#?\w{2,8};|^; ?\w[^\n;]{0,200}\s:",
    re.MULTILINE,
)
_SNIFFED = 200_000
_TABLE_ENDINGS = ("csv", "tsv", "tab")
_WIKI_ENDINGS = ("wiki", "wikitext", "mediawiki", "mw")


@dataclass(frozen=True)
class _Plan:
    read: Callable[[Drafts], None]
    library: str | None = None
    damaged_row: int = 0


def library_for(content: bytes | str, file_name: str = "") -> str | None:
    """The library that must be installed before `read` is called, if any."""
    with suppress(Refused):
        return _plan(content, file_name).library
    return None


def read(content: bytes | str, file_name: str = "") -> Reading:
    """Raises `Refused`, and nothing else."""
    found, plan = Drafts(), _plan(content, file_name)
    if plan.damaged_row:
        found.note(Code.DAMAGED_TEXT, plan.damaged_row)
    plan.read(found)
    stem = file_name.rpartition(".")[0] or file_name
    found.name = found.name or cut(stem.replace("_", " "), MAX_NAME)
    return with_cards(found)


def with_cards(found: Drafts) -> Reading:
    reading = finished(found)
    if not (reading.deck.excuses or reading.deck.missions):
        untitled = [problem for problem in reading.problems if problem.code is Code.NO_TITLE]
        raise Refused(Code.NO_TITLES, untitled[0].row) if untitled else Refused(Code.NO_CARDS)
    return reading


def is_web_page(text: str) -> bool:
    return bool(_WEB_PAGE.match(text))


def _plan(content: bytes | str, file_name: str) -> _Plan:
    check_size(len(content))
    if isinstance(content, str):
        check_size(len(content.encode(errors="replace")))
    elif content.startswith(_ZIP):
        return _Plan(partial(_read_workbook, content), WORKBOOKS)
    elif content.startswith(_OLD_OFFICE):
        raise Refused(Code.OTHER_SPREADSHEET)
    text = with_plain_line_ends(content if isinstance(content, str) else decoded(content))
    plan = _plan_for_text(text, file_name.rpartition(".")[2].lower())
    damaged = text.find(UNREADABLE)
    return _Plan(plan.read, plan.library, text.count("\n", 0, damaged) + 1 if damaged >= 0 else 0)


def _plan_for_text(text: str, ending: str) -> _Plan:
    if looks_like_json(text) or (ending == "json" and text.lstrip().startswith(("{", "["))):
        return _Plan(lambda found: read_document(parse_json(text), found))
    if is_web_page(text):
        raise Refused(Code.WEB_PAGE)
    wikitext = _Plan(partial(_read_wikitext, text), WIKITEXT)
    starts_as_csv = evident_separator([Line(1, text.partition("\n")[0])]) in (",", ";", "\t")
    if ending in _WIKI_ENDINGS or (_WIKI_TABLE.search(text) and not starts_as_csv):
        return wikitext
    lines = with_separators(filled_lines(text))
    separator = evident_separator(lines)
    if not separator and ending not in _TABLE_ENDINGS and _WIKI_MARKUP.search(text, 0, _SNIFFED):
        return wikitext
    if separator := separator or likely_separator(lines, saved_as_table=ending in _TABLE_ENDINGS):
        return _Plan(partial(read_delimited, lines, separator))
    return _Plan(partial(read_list, lines))


def _read_workbook(content: bytes, found: Drafts) -> None:
    from game.decks.formats.workbook import read_workbook

    read_workbook(content, found)


def _read_wikitext(text: str, found: Drafts) -> None:
    from game.decks.wiki.wikitext import read_wikitext

    read_wikitext(text, found)
