"""Reads the lists, tables and galleries of a wiki page.

Lines are told apart by their first signs, as MediaWiki does. Given a whole page, the parser would
take seconds in a browser, and one unclosed tag would hide a table from it.
"""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from game.decks.drafts import Drafts, Shape
from game.decks.formats.cells import BULLET, OPEN, marked, unmarked
from game.decks.formats.headings import heading_of
from game.decks.formats.lines import Line, is_rule, with_next
from game.decks.formats.outline import LABEL_LEVEL
from game.decks.formats.page import Page
from game.decks.kinds import Kind, kind_named
from game.decks.limits import MAX_CARDS, MAX_DEPTH
from game.decks.problems import Code, Refused
from game.decks.wiki.grid import table_rows
from game.decks.wiki.inline import IMAGE_FILE, Renderer
from game.decks.wiki.source import TAB, wiki_lines

_TABLE_START = re.compile(r"[: ]*\{\|")
_HEADING = re.compile(r"(={1,6})(.{1,300}?)\1")
_TAB_LEVEL = 7
_TEMPLATE = re.compile(r"\{\{\s{0,9}([^|{}]{1,99})")
_ASIDE = re.compile(r"(?i)main.*|see.*|further|quote|cita|ap|anchor|(?:div )?col.*|hatnote")
# Those that bring in another page, run a query or a module, or say that they make a list.
_BUILDER = re.compile(
    r"(?i)(?!.*(?:reflist|nav|infobox|ficha|toc|listaref))"
    r"(?:[:/]|#(?:invoke|dpl|ask|cargo|lst|section|tag)|.*(?:list|tab(?:le|la|ber)|row|fila|galler))"
)
_ITEM = re.compile(r"[*#:;]*[*#]|[:;]+")
_LONE_LINK = re.compile(r"\[\[[^][:]+\]\]")
_SENTENCE = re.compile(r"(?:(?! [-–—] )[^:]){1,300}[^\W\d]{3}\W{0,3}\.(?: .*|\{\{.*|\[\[.*)?")


def read_wikitext(text: str, found: Drafts, kind: Kind | None = None, section: str = "") -> None:
    page = Page(found, kind)
    _Reader(page, Renderer()).read(wiki_lines(text))
    page.finish(section)


class _Reader:
    def __init__(self, outline: Page, renderer: Renderer) -> None:
        self._outline, self._found, self._renderer = outline, outline.found, renderer
        self._in_gallery = False
        self._has_structure = True
        self._term_row = 0
        self._templates: list[tuple[str, Line]] = []  # those that are a line of their own

    def read(self, lines: list[Line]) -> None:
        bare = [line.text for line in lines if not line.text.startswith(("=", "{{", "[[Cat", TAB))]
        sentences = sum(bool(_SENTENCE.fullmatch(text)) for text in bare)
        # Otherwise it is a bare list, with a card on every line.
        self._has_structure = any(map(_is_structure, lines)) or 2 * sentences >= max(1, len(bare))
        tables: list[list[Line]] = []
        for line, after in with_next(lines):
            if _TABLE_START.match(line.text):
                tables.append([])
                if len(tables) > MAX_DEPTH:
                    raise Refused(Code.TOO_DEEP, line.number, limit=MAX_DEPTH)
            elif tables and line.text.startswith("|}"):
                self._table(tables.pop())
            elif tables:
                tables[-1].append(line)
            else:
                self._line(line, after)
        while tables:
            self._table(tables.pop())
        self._note_hidden_content()

    def _note_hidden_content(self) -> None:
        """One template again and again makes the entries, and only the wiki can show them."""
        uses = Counter(name for name, _ in self._templates)
        for name, line in self._templates:
            is_repeated = uses[name] > 2 and "|" in line.text and not _ASIDE.fullmatch(name)
            if is_repeated or _BUILDER.match(name):
                self._found.note(Code.HIDDEN_BY_TEMPLATES, line.number, value=f"{{{{{name}}}}}")
                self._found.suggest(MAX_CARDS)
                return

    def _count_template(self, line: Line) -> str:
        """Its name, if the line is one."""
        template = _TEMPLATE.match(line.text) if line.text.endswith("}}") else None
        if name := template[1].strip() if template else "":
            self._templates.append((name, line))
        return name

    def _line(self, line: Line, after: Line) -> None:
        if heading := _HEADING.fullmatch(line.text):
            cell = self._renderer.cell(heading[2])
            self._outline.heading(unmarked(cell.text), len(heading[1]), line.number)
            section = self._outline.path[-1]
            section.page, section.anchors = cell.page, tuple(re.split(r"[|}\"]", heading[2]))
        elif line.text == TAB:
            self._outline.close(_TAB_LEVEL)
        elif line.text.startswith(TAB):
            self._outline.heading(unmarked(self._renderer.cell(line.text[1:]).text), _TAB_LEVEL)
        elif line.text.lower().startswith(("<gallery", "</gallery")):
            closes = line.text[1] == "/" or line.text.lower().endswith(("/>", "</gallery>"))
            self._in_gallery = not closes
        elif self._in_gallery:
            self._gallery_item(line)
        elif mark := _ITEM.match(line.text) or BULLET.match(line.text):
            self._item(line, mark[0], after)
        elif not is_rule(line.text):
            self._prose(line)

    def _item(self, line: Line, mark: str, after: Line) -> None:
        source = line.text[len(mark) :]
        cell = self._renderer.cell(source)
        words = unmarked(cell.text)
        next_mark = following[0] if (following := _ITEM.match(after.text)) else ""
        has_children = len(next_mark) > len(mark) or (mark == ";" and next_mark in ("*", "#"))
        follows_card = self._outline.last_row == self._term_row
        if mark[-1] in "*#":
            self._outline.close(LABEL_LEVEL + len(mark))
        if has_children and kind_named(words):
            self._outline.heading(words, LABEL_LEVEL + len(mark.strip(";")))
        elif has_children and mark == ";":
            self._outline.heading(words)
            self._found.note(Code.TAKEN_AS_HEADING, line.number, value=words)
        elif words.startswith(":") or mark.endswith(":"):
            if follows_card:
                self._outline.continue_item(words.lstrip(": "))
            else:
                self._prose(replace(line, text=source))
        elif source.strip() and not (words or cell.file):
            self._found.note(Code.NO_TITLE, line.number, value=source)
        else:
            if mark == ";" and OPEN not in cell.text:
                cell = replace(cell, text=cell.text.replace(":", ": ", 1))
            self._outline.item(cell, line.number)
            self._term_row = line.number

    def _gallery_item(self, line: Line) -> None:
        target, _, rest = line.text.partition("|")
        file = target.rpartition(":")[2].strip()
        caption = re.sub(r"(?:^|\|)\s{0,9}(?:link|alt)\s{0,9}=[^|]*", "", rest).lstrip("|")
        title = caption or IMAGE_FILE.sub("", file).replace("_", " ")
        self._outline.item(
            replace(self._renderer.cell(title), file=file), line.number, Shape.GALLERY
        )

    def _prose(self, line: Line) -> None:
        self._term_row = 0
        name = self._count_template(line)
        if name and (self._has_structure or _BUILDER.match(name)):
            # A box or a banner, unless it holds a list or a row.
            if " *" in line.text or re.search(r"\|\s{0,9}(?i:title|t[ií]tulo)\s{0,9}=", line.text):
                self._found.note(Code.SKIPPED, line.number, value=line.text)
            return
        is_long = self._has_structure and len(line.text) > 300
        cell = marked(line.text[:300]) if is_long else self._renderer.cell(line.text)
        words = unmarked(cell.text)
        if self._outline.is_label(cell):
            self._outline.heading(words)
        elif not self._has_structure or self._lacks_only_a_bullet(line, words):
            self._outline.item(cell, line.number)
        else:
            self._outline.prose(cell)
            if words and not (self._outline.path[-1].words and _SENTENCE.fullmatch(line.text)):
                self._found.note(Code.NOT_A_CARD, line.number, value=words)

    def _lacks_only_a_bullet(self, line: Line, words: str) -> bool:
        is_a_name = 0 < len(words.split()) <= 5 and words[-1].isalnum() and ":" not in words
        is_bare = self._outline.section and line.text == words
        return is_a_name and bool(is_bare or _LONE_LINK.fullmatch(line.text))

    def _table(self, lines: list[Line]) -> None:
        signs = [line.text[:1] for line in lines]
        holds_lists = signs.count("*") + signs.count("#") > len(lines) / 3
        if holds_lists and not _has_header(lines, self._renderer):
            self._layout_table(lines)
            return
        for before, line in pairwise([Line(0, "|-"), *lines]):
            # In place of a row, rather than as more of a cell.
            if before.text.startswith(("|-", "{{", "!")):
                self._count_template(line)
        caption = next((line.text[2:] for line in lines if line.text.startswith("|+")), "")
        rows = table_rows(lines, self._renderer.cell)
        words = unmarked(self._renderer.cell(caption).text)
        self._outline.table(rows, words, lines[0].number if lines else 0)

    def _layout_table(self, lines: list[Line]) -> None:
        """One that only sets lists side by side."""
        for line, after in with_next(lines):
            if not line.text.startswith(("|", "!")):
                self._line(line, after)
            elif not line.text.startswith("|-"):
                for row in table_rows([line], self._renderer.cell):
                    for words in row.filled:
                        self._prose(Line(line.number, f"{words}:" if kind_named(words) else words))


def _has_header(lines: list[Line], renderer: Renderer) -> bool:
    rows = list(table_rows([line for line in lines[:20] if line.text[:1] == "!"], renderer.cell))
    return any(heading_of(words) and not kind_named(words) for row in rows for words in row.filled)


def _is_structure(line: Line) -> bool:
    is_item = line.text.startswith(("*", "#", ";", "<gallery")) or BULLET.match(line.text)
    return bool(is_item or _TABLE_START.match(line.text))
