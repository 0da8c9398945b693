"""A list as people type or paste it: bare lines, bullets, numbers or Markdown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from game.decks.drafts import Drafts, Shape
from game.decks.formats.cells import BULLET, Cell, marked, unmarked
from game.decks.formats.habits import labelled_rows, regular
from game.decks.formats.headings import Field, heading_of, mentions_a_deck
from game.decks.formats.items import item_draft
from game.decks.formats.lines import Line, is_rule, with_next
from game.decks.formats.outline import LABEL_LEVEL, Outline
from game.decks.formats.page import Page
from game.decks.formats.tables import read_table
from game.decks.kinds import Kind, is_plural, is_prompt, kind_named
from game.decks.problems import Code
from game.decks.text import words_of

_TIGHT_BULLET = re.compile(r"\s*(?:-(?=[^\W\d])|\*+(?=[^*]*$)|\d{1,4}[.)](?=[^\W\d])|\d{1,4}\t)")
_HASHES = re.compile(r"\s*(#{1,6})(?![\d#])\s*")
_FRAMED = re.compile(r"(?:={2,}|-{2,})([^=-].{0,80}?)(?:={2,}|-{2,})|\[([^][]{1,80})\]")
_DECK_LABEL = re.compile(r"^(deck|mazo): ", re.IGNORECASE)
_HEADER_WITHIN = 10


@dataclass(frozen=True)
class _Entry:
    row: int
    words: str
    indent: int
    bulleted: bool
    hashes: int
    underlined: bool
    gap_after: bool


def read_list(lines: Sequence[Line], found: Drafts, kind: Kind | None = None) -> None:
    if rows := labelled_rows(lines):
        found.offer(Shape.TABLE, "", partial(read_table, rows, section=kind))
        return
    entries = _entries(regular(lines))
    if _headings_are_cards(entries):
        _read_article(entries, Page(found, kind))
        return
    reader = _Reader(entries, Outline(found, kind))
    for at in range(_after_header(entries, found), len(entries)):
        reader.read(at)


def _entries(lines: Sequence[Line]) -> list[_Entry]:
    hashed = [match[1] if (match := _HASHES.match(line.text)) else "" for line in lines]
    # On a wiki, `#` numbers a list.
    numbered = 2 * hashed.count("#") > len(lines) and ("#", "#") in pairwise(hashed)
    entries: list[_Entry] = []
    for line, after in with_next(lines):
        if is_rule(line.text):
            continue
        hashes = _HASHES.match(line.text)
        mark = hashes or BULLET.match(line.text) or _TIGHT_BULLET.match(line.text)
        gap = after.number != line.number + 1
        entry = _Entry(
            line.number,
            line.text[mark.end() if mark else 0 :].strip(),
            indent=len(line.text) - len(line.text.lstrip()),
            bulleted=bool(mark) and (numbered or not hashes),
            hashes=len(hashes[1]) if hashes and not numbered else 0,
            underlined=not entries and not gap and is_rule(after.text) and "`" not in after.text,
            gap_after=gap,
        )
        entries.append(entry)
    return entries


def _headings_are_cards(entries: list[_Entry]) -> bool:
    """Markdown with a paragraph under each heading, and so no list of bare lines."""
    headed = [
        after for entry, after in pairwise(entries) if entry.hashes and not kind_named(entry.words)
    ]
    bare = [entry for entry in entries if not (entry.hashes or entry.bulleted)]
    described = sum(not (e.hashes or e.bulleted) and e.words.endswith(".") for e in headed)
    return described > 1 and 2 * described > len(headed) and len(bare) < 2 * described


def _read_article(entries: list[_Entry], page: Page) -> None:
    for entry in entries:
        cell = marked(entry.words)
        if entry.hashes:
            page.heading(unmarked(cell.text).strip("# "), entry.hashes, entry.row)
        elif entry.bulleted:
            page.item(cell, entry.row)
        else:
            page.prose(cell)
    page.finish()


def _after_header(entries: list[_Entry], found: Drafts) -> int:
    """A column of titles may still have "Title" at the top."""
    for at, entry in enumerate(entries[:_HEADER_WITHIN]):
        is_near_the_top = at < 3 or entries[at - 1].gap_after
        heading = heading_of(entry.words) if is_near_the_top and not entry.bulleted else None
        names_titles = heading and heading.field is Field.TITLE and not heading.kind
        if heading and names_titles and heading.rank <= (at == 0):
            for above in entries[:at]:
                found.caption = found.caption or above.words
                found.note(Code.ABOVE_HEADER, above.row, value=above.words)
            return at + 1
    return 0


class _Reader:
    def __init__(self, entries: list[_Entry], outline: Outline) -> None:
        self._entries, self._outline, self._found = entries, outline, outline.found
        self._has_bullets = 2 * sum(entry.bulleted for entry in entries) >= len(entries)
        self._last_item: _Entry | None = None

    def read(self, at: int) -> None:
        entry = self._entries[at]
        after = self._entries[at + 1] if at + 1 < len(self._entries) else None
        cell = marked(entry.words.rstrip(",;"))
        words = unmarked(cell.text)
        if self._continues_a_card(entry):
            self._outline.continue_item(marked(entry.words).text)
        elif entry.words.startswith("// ") or (entry.hashes and not after):
            self._found.note(Code.NOT_A_CARD, entry.row, value=words)
        elif after and self._is_marked_heading(entry, words):
            self._heading(at, words)
            if after.hashes == entry.hashes > 0 and not kind_named(words):
                self._found.note(Code.TAKEN_AS_HEADING, entry.row, value=words)
        elif after and self._seems_a_heading(at, words, after):
            self._heading(at, words)
            self._found.note(Code.TAKEN_AS_HEADING, entry.row, value=words)
        else:
            self._outline.item(cell, entry.row)
            self._last_item = entry

    def _heading(self, at: int, words: str) -> None:
        self._last_item = None
        words = words.strip("=-[]:# ")
        if at == 0 and not (kind_named(words) or is_prompt(words)):
            self._found.caption = self._found.caption or _DECK_LABEL.sub("", words)
            words = ""  # "Monsters and more" says nothing sure about its cards.
        self._outline.heading(words, self._entries[at].hashes or LABEL_LEVEL)

    def _continues_a_card(self, entry: _Entry) -> bool:
        """A bare line that is indented under a bullet."""
        item = self._last_item
        if not (item and item.bulleted and self._outline.last_row == item.row):
            return False
        return not (entry.bulleted or entry.hashes) and entry.indent > item.indent

    def _is_marked_heading(self, entry: _Entry, words: str) -> bool:
        names_a_type = bool(kind_named(words))
        return bool(entry.hashes) or (names_a_type and words.endswith((":", "]", "=", "--")))

    def _seems_a_heading(self, at: int, words: str, after: _Entry) -> bool:
        entry = self._entries[at]
        if entry.bulleted:
            return after.indent > entry.indent and bool(kind_named(words))
        if entry.underlined or words.endswith(":") or _FRAMED.fullmatch(words):
            return True
        if kind_named(words):
            is_bare = len(words_of(words)) == 1 and (is_plural(words) or words.isupper())
            return is_bare or after.bulleted
        stands_apart = at == 0 or self._entries[at - 1].gap_after
        if self._has_bullets:
            has_a_line = item_draft(Cell(words), None).text[""]
            return stands_apart and (after.bulleted or at == 0) and not has_a_line
        names_the_deck = mentions_a_deck(words) or kind_named(after.words)
        return at == 0 and entry.gap_after and bool(names_the_deck)
