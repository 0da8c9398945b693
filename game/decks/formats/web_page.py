"""Reads HTML: the page that a wiki renders, one that was saved, or a piece that was copied."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby, islice

from game.decks.custom import Credit
from game.decks.drafts import Drafts, Shape, Standing
from game.decks.formats.cells import BULLET, CLOSE, OPEN, Cell, unmarked, without_bullet
from game.decks.formats.elements import BLOCKS, HEADINGS, Element, parse_html
from game.decks.formats.outline import LABEL_LEVEL, Outline
from game.decks.formats.page import Page
from game.decks.formats.shown import Viewer, is_unseen
from game.decks.formats.spans import Spanning, plain_rows
from game.decks.images import is_safe_address
from game.decks.kinds import Kind, kind_mentioned, kind_named
from game.decks.limits import MAX_TITLE
from game.decks.text import tidy

Nodes = list[Element | str]

_LISTS = ("ul", "ol", "dl")
_STRUCTURE = frozenset({*_LISTS, "table", *HEADINGS})
_TAB = re.compile(r"tabbertab|tabber__panel|wds-tab__content|tabs-content")
_TAB_LEVEL = 7  # under every heading, and above a label
_FEWEST_ALIKE = 3


def read_rendered(html: str, found: Drafts, kind: Kind | None, section: str) -> None:
    """What a wiki's API gives for a page."""
    _Reader(Page(found, kind), Viewer(has_wiki=True)).read(parse_html(html), section)


def read_web_page(html: str, found: Drafts) -> None:
    root, viewer = parse_html(html), Viewer(has_wiki=False)
    everything = list(root.descendants())
    title = _words(viewer, next((one for one in everything if one.tag == "title"), None))
    heading = _words(viewer, next((one for one in everything if one.tag == "h1"), None))
    links = {one.get("rel"): one.get("href") for one in everything if one.tag == "link"}
    if is_safe_address(address := links.get("canonical", "")):
        found.source = Credit(title, address, links.get("license") or links.get("copyright", ""))
        found.name = heading[:MAX_TITLE]
    found.caption = (heading or title)[:MAX_TITLE]
    contents = (
        *(one for one in everything if one.get("id") == "mw-content-text"),
        *(one for one in everything if one.tag == "main" or one.get("role") == "main"),
    )
    kind = kind_mentioned(heading)
    page = Page(found, None if kind == "mission" else kind)
    _Reader(page, viewer).read(next(iter(contents), root), "")


def _words(viewer: Viewer, element: Element | None) -> str:
    return tidy(unmarked(viewer.cell(element.children).text)) if element else ""


class _Reader:
    def __init__(self, page: Page, viewer: Viewer) -> None:
        self._page, self._viewer = page, viewer
        self._loose: list[Cell] = []  # short lines in no list
        self._tab_names: list[str] = []

    def read(self, root: Element, section: str) -> None:
        self._walk(root)
        found = self._page.found
        self._page.finish(section)
        if len(self._loose) >= _FEWEST_ALIKE:
            lines = Outline(found)
            for cell in self._loose:
                lines.item(cell, 0)
            for block in found.blocks[-1:] if lines.last_row is not None else ():
                block.standing = Standing.SPARE if section else Standing.DOUBTFUL

    def _walk(self, parent: Element) -> None:
        tiles = set(_tiles(parent))
        line: Nodes = []
        for node in parent.children:
            if isinstance(node, str):
                line.append(node)
            elif node.tag in BLOCKS or node.tag == "br" or node.blocks or node in tiles:
                self._line(line)
                line = []
                if node in tiles:
                    self._tile(node)
                else:
                    self._block(node)
            else:
                line.append(node)
        self._line(line)

    def _block(self, element: Element) -> None:
        classes = element.get("class")
        if "wds-tabs__wrapper" in classes:  # Fandom names its tabs apart from their contents.
            labels = (one for one in element.descendants() if one.tag == "li")
            self._tab_names = [_words(self._viewer, label) for label in labels]
        if not is_unseen(element):
            self._seen(element, classes)

    def _seen(self, element: Element, classes: str) -> None:
        if "infobox" in classes or "thumb" in element.classes or element.tag in ("figure", "aside"):
            self._picture(element)
        elif element.tag in HEADINGS:
            self._heading(element)
        elif "gallery" in element.classes and element.tag == "ul":
            for item in element.elements:
                if "gallerycaption" not in item.classes:
                    self._tile(item)
        elif element.tag in _LISTS:
            self._list(element, 1)
        elif element.tag == "li":
            self._item(element, 1)
        elif element.tag == "table":
            self._table(element)
        elif _TAB.search(classes) or element.get("role") == "tabpanel":
            self._tab(element)
        else:
            self._walk(element)

    def _picture(self, element: Element) -> None:
        if element.tag == "figure" and any(one.tag == "table" for one in element.elements):
            self._walk(element)
        else:
            self._page.prose(Cell(file=self._viewer.cell([element]).file))

    def _heading(self, element: Element) -> None:
        cell = self._viewer.cell(element.children)
        self._page.heading(tidy(unmarked(cell.text)), int(element.tag[1]))
        section = self._page.path[-1]
        section.page, section.file = cell.page, cell.file
        section.anchors = tuple(
            filter(None, (e.get("id") for e in (element, *element.descendants())))
        )

    def _tab(self, element: Element) -> None:
        names = map(element.get, ("data-title", "data-mw-tabber-title", "title", "aria-label"))
        listed = self._tab_names.pop(0) if self._tab_names else ""
        name = next(filter(None, names), listed or element.get("id").removeprefix("tabber-"))
        outside = list(self._page.path)
        self._page.heading(tidy(name.replace("_", " ")), max(_TAB_LEVEL, outside[-1].level + 1))
        self._walk(element)
        self._page.path = outside

    def _line(self, nodes: Nodes) -> None:
        if not nodes or (cell := self._viewer.cell(nodes)) == Cell():
            return
        words = unmarked(cell.text)
        is_a_name = 0 < len(words.split()) <= 5 and words[-1].isalnum() and ":" not in words
        if self._page.is_label(cell):
            self._page.heading(words)
        elif BULLET.match(words):
            self._page.item(replace(cell, text=without_bullet(cell.text)), 0)
        elif is_a_name and self._page.path[-1].words and kind_named(self._page.name):
            self._page.item(cell, 0)
        else:
            self._page.prose(cell)
            if 0 < len(words) <= MAX_TITLE and not words.endswith((".", ":")):
                self._loose.append(cell)

    def _list(self, element: Element, depth: int) -> None:
        has_term = False
        for child in element.elements:
            if is_unseen(child):
                continue
            if child.tag in _LISTS or child.tag == "div":
                self._list(child, depth + (child.tag != "div"))
            elif child.tag == "dd" and has_term and not child.holds(_STRUCTURE):
                self._page.continue_item(self._viewer.cell(child.children).text)
            elif child.tag == "dd":  # which a wiki also uses just to indent
                self._walk(child)
            elif child.tag == "dt" and _heads_a_list(child, element):
                self._page.heading(_words(self._viewer, child))
            else:
                has_term = self._item(child, depth) and child.tag == "dt"

    def _item(self, item: Element, depth: int) -> bool:
        """Whether it made a card."""
        if item.holds(HEADINGS):
            self._tile(item)
            return False
        inner = [one for one in item.elements if one.tag in _STRUCTURE or one.holds(_STRUCTURE)]
        cell = self._viewer.cell(node for node in item.children if node not in inner)
        words, last = unmarked(cell.text), self._page.last_card
        self._page.close(LABEL_LEVEL + depth)
        if inner and kind_named(words):
            self._page.heading(words, LABEL_LEVEL + depth)
        else:
            self._page.item(cell if words else self._named_by_picture(cell), 0)
        is_card = self._page.last_card is not last
        for one in inner:
            if one.tag == "dl" and is_card and not one.holds({"dt", "li", "table"}):
                self._page.continue_item(self._viewer.cell([one]).text)
            elif one.tag in _LISTS:
                self._list(one, depth + 1)
            else:
                self._block(one)
        return is_card

    def _tile(self, tile: Element) -> None:
        """A picture with its caption, or a box whose first line is its name."""
        whole = self._viewer.cell([tile])
        unnamed = self._named_by_picture(whole)
        lines = [cell for part in _lines(tile) if (cell := self._viewer.cell(part)).text]
        if len(lines) > 1:
            rest = " ".join(unmarked(cell.text) for cell in lines[1:])
            lines[0] = replace(lines[0], text=f"{OPEN}{unmarked(lines[0].text)}{CLOSE}: {rest}")
        self._page.item(replace(lines[0], file=whole.file) if lines else unnamed, 0, Shape.GALLERY)

    def _named_by_picture(self, cell: Cell) -> Cell:
        name = self._viewer.picture_name()
        return replace(cell, text=f"{OPEN}{name}{CLOSE}") if name else cell

    def _table(self, table: Element) -> None:
        groups = [table, *(one for one in table.elements if one.tag in ("thead", "tbody", "tfoot"))]
        rows = [
            cells
            for group in groups
            for row in group.elements
            if row.tag == "tr" and (cells := [c for c in row.elements if c.tag in ("td", "th")])
        ]
        if _is_for_layout(rows):
            for cell in (cell for row in rows for cell in row):
                if cell.tag == "th":
                    self._page.heading(_words(self._viewer, cell))
                else:
                    self._walk(cell)
            return
        spanning = [[self._spanning(cell, n) for cell in row] for n, row in enumerate(rows, 1)]
        caption = _words(
            self._viewer, next((c for c in table.elements if c.tag == "caption"), None)
        )
        found = self._page.found
        found.sheet = (caption or self._page.name)[:MAX_TITLE]  # since its rows count from 1
        self._page.table(plain_rows(spanning), caption, 0)
        found.sheet = ""

    def _spanning(self, cell: Element, row: int) -> Spanning:
        sizes = (cell.get(way).strip()[:6] for way in ("rowspan", "colspan"))
        down, across = (int(size) if size.isdecimal() else 1 for size in sizes)
        return Spanning(row, self._viewer.cell(cell.children), cell.tag == "th", down, across)


def _heads_a_list(term: Element, terms: Element) -> bool:
    """A wiki's `; Monsters` above bullets is a list of one term with nothing after it."""
    return terms.children[-1] is term and len(terms.elements) == 1


def _is_for_layout(rows: list[list[Element]]) -> bool:
    """One that only sets lists or other tables side by side."""
    if len(rows) > 2 and all(len(row) > 1 and row[0].tag == "th" for row in rows[:2]):
        return False  # its rows have names
    cells = [cell for row in rows[:20] for cell in row if cell.tag == "td" and cell.children]
    return 3 * sum(cell.holds(_STRUCTURE) for cell in cells) > 2 * len(cells)


def _tiles(parent: Element) -> list[Element]:
    """Boxes of one make side by side, each with a picture or link, as templates lay out a cast."""
    if not parent.blocks and parent.tag != "div":
        return []
    if any(isinstance(node, str) and len(node.strip()) > 2 for node in parent.children):
        return []
    is_prose = any(one.tag == "p" or one.tag in _STRUCTURE for one in parent.elements)
    tiles = []
    for make, run in groupby((one for one in parent.elements if not is_unseen(one)), _make):
        boxes = list(run)
        is_illustration = is_prose and (make.startswith("figure") or "thumb" in make)
        is_enough = len(boxes) >= _FEWEST_ALIKE or "gallery-item" in make
        if make and is_enough and not (is_illustration or _TAB.search(make)):
            tiles += boxes if all(map(_is_a_tile, boxes)) else []
    return tiles


def _make(box: Element) -> str:
    look = "".join(box.classes[:1]) or box.get("style")[:20]
    is_a_box = box.tag == "figure" or (look and box.tag in ("div", "span", "article"))
    return f"{box.tag} {look}" if is_a_box else ""


def _is_a_tile(box: Element) -> bool:
    tags = Counter(one.tag for one in islice(box.descendants(), 30))
    is_small = tags.total() < 30 and tags["img"] <= 3 and tags["p"] <= 2
    is_heading = "mw-heading" in box.classes
    is_plain = not any(tags[tag] for tag in (*_LISTS, "table")) and not is_heading
    return is_small and is_plain and bool(tags["img"] or tags["a"] or tags["b"] or tags["div"] > 1)


def _lines(element: Element) -> list[Nodes]:
    lines: list[Nodes] = [[]]
    for node in element.children:
        if isinstance(node, Element) and (node.tag in BLOCKS or node.tag == "br" or node.blocks):
            # Where a gallery's picture is missing, its frame holds the name of the file.
            lines += [*([] if is_unseen(node) or "thumb" in node.classes else _lines(node)), []]
        else:
            lines[-1].append(node)
    return lines
