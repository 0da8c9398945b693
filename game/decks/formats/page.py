"""A page's blocks, whether of HTML or wikitext, and the guess at which of them hold its cards."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial

from game.decks.corrections import Choices, keys_for
from game.decks.drafts import Block, Draft, Drafts, Shape, Standing
from game.decks.formats.cells import CLOSE, OPEN, Cell, Row, unmarked
from game.decks.formats.columns import has_type_column, header_in
from game.decks.formats.outline import LABEL_LEVEL, Outline, Section
from game.decks.formats.tables import read_table
from game.decks.kinds import Kind, is_plural, kind_mentioned, kind_named
from game.decks.limits import MAX_TEXT, MAX_TITLE
from game.decks.problems import Code, Refused, Remedy
from game.decks.text import cut, folded, quoted, tidy

_BACK_MATTER = re.compile(
    "references?|see also|external links?|further reading|notes|footnotes|notes and references"
    "|sources|citations|bibliography|(site )?navigation|trivia|contents|related (pages|articles)"
    "|referencias|vease tambien|ver tambien|enlaces externos|notas|notas y referencias|fuentes"
    "|bibliografia|navegacion|curiosidades|indice"
    "|einzelnachweise|weblinks|siehe auch|literatur|voir aussi|liens externes|notes et references"
)
# Sections about the page's subject, rather than of its entries.
_SIDE_MATTER = re.compile(
    r"((update|version|patch|release) )?(history|notes)|change ?log|changes|updates|usage|tips"
    "|tips and tricks|strateg(y|ies)|(game )?mechanics|(known )?(bugs|issues)|glitches|gallery"
    "|videos?|quotes|legend|key|obtaining|acquisition|how to .*|in other languages|appearances?"
    "|personality|biography|background|overview|description|summary|plot|reception|development"
    "|behind the scenes|etymology|achievements|introduction"
    "|historia|historial|uso|consejos|estrategia|errores|galeria|citas|leyenda|en otros idiomas"
    "|apariencia|apariciones|personalidad|biografia|descripcion|resumen|argumento|logros"
)
_SENTENCE_END = re.compile(r"(?<=[^\W\d]{2}[.!?])\s")
_FEWEST_ENTRIES = 3


@dataclass
class _Placed:
    block: Block
    path: list[Section]
    items: list[Draft]
    rows: int = 0

    @property
    def size(self) -> int:
        return self.rows or len(self.items)


class Page(Outline):
    def __init__(self, found: Drafts, kind: Kind | None = None) -> None:
        super().__init__(found, kind)
        self._placed: list[_Placed] = []
        self._sections: list[list[Section]] = []  # the path to each

    def heading(self, words: str, level: int = LABEL_LEVEL, row: int = 0) -> None:
        super().heading(words, level, row)
        self._sections.append(list(self.path))

    def opened(self, block: Block, items: list[Draft], row: int) -> None:
        block.row = row
        self._placed.append(_Placed(block, list(self.path), items))

    def is_label(self, cell: Cell) -> bool:
        """A paragraph such as "Monsters:", which heads what follows."""
        words = unmarked(cell.text)
        is_bold = cell.text.startswith(OPEN) and cell.text.endswith(CLOSE) and not cell.page
        return bool(kind_named(words)) and (words.endswith(":") or (is_plural(words) and is_bold))

    def prose(self, cell: Cell) -> None:
        """It makes a card's text and picture, if the headings turn out to be the cards."""
        section = self.path[-1]
        section.prose = section.prose or tidy(unmarked(cell.text[:2000]))
        section.file = section.file or cell.file

    def table(self, rows: list[Row], caption: str, row: int) -> None:
        rows = [one for one in rows if any(cell.text or cell.file for cell in one.cells)]
        if not rows:
            return
        self.heading(caption, 2 * LABEL_LEVEL)
        if _is_grid_of_links(rows):
            for one in rows:
                for cell in one.cells:
                    marked = replace(cell, text=f"{OPEN}{cell.text}{CLOSE}")
                    self.item(marked, one.number, Shape.GALLERY)
        else:
            read = partial(read_table, rows, section=self.section)
            block = self.found.offer(Shape.TABLE, self.name, read, row=row)
            self._placed.append(_Placed(block, list(self.path), [], len(rows)))
        self.close(2 * LABEL_LEVEL)

    def finish(self, wanted: str = "") -> None:
        """`wanted` is the one section to use, if the address names one."""
        within = self._section_named(wanted) if wanted else self.path[0]
        for placed in self._placed:
            placed.block.standing = _standing(placed.path, within)
        self._offer_headings(within)

    def _section_named(self, wanted: str) -> Section:
        sections = [path[-1] for path in self._sections]
        names = (folded(wanted), folded(wanted).removeprefix("tabber "))
        anchored = [one for one in sections if folded(wanted) in map(folded, one.anchors)]
        if not (found := [one for one in sections if folded(one.words) in names] or anchored):
            raise Refused(Code.NO_SUCH_SECTION, value=quoted(wanted))
        return found[0]

    def _offer_headings(self, within: Section) -> None:
        if len(entries := self._entries(within)) < 2:
            return
        usual = [placed for placed in self._placed if placed.block.standing is Standing.CARDS]
        details = _details(usual, set(entries))
        others = sum(placed.size for placed in usual) - sum(placed.size for placed in details)
        wins = len(entries) > others and (len(entries) >= _FEWEST_ENTRIES or not others)
        read = partial(_read_entries, entries)
        block = self.found.offer(Shape.HEADINGS, "", read, Standing.SPARE)
        self.found.blocks.insert(0, self.found.blocks.pop())
        if wins:
            block.standing = Standing.CARDS
            members = set(entries)
            for placed in self._placed:
                is_inside = not members.isdisjoint(placed.path)
                if is_inside and placed.block.standing is Standing.DOUBTFUL:
                    placed.block.standing = Standing.SPARE
            self._set_aside(details, block)

    def _set_aside(self, details: list[_Placed], headings: Block) -> None:
        blocks = self.found.blocks
        keys = dict(zip(blocks, keys_for([one.label for one in blocks]), strict=True))
        for placed in details:
            placed.block.standing = Standing.SPARE
        instead = Choices({keys[headings]: False} | {keys[one.block]: True for one in details})
        read, remedies = headings.read, [Remedy("lists", instead.text)] if details else []

        def read_and_tell(found: Drafts) -> None:
            read(found)
            found.note(Code.FROM_HEADINGS)
            found.suggest(len(found.cards), *remedies)

        headings.read = read_and_tell

    def _entries(self, within: Section) -> list[Section]:
        """The headings of the level at which most have a paragraph or picture of their own."""
        names = Counter(folded(path[-1].words) for path in self._sections)
        levels: dict[int, list[Section]] = {}
        parents = {path[-2] for path in self._sections if names[folded(path[-1].words)] > 1}
        for path in self._sections:
            one = path[-1]
            is_group = one is within or (is_plural(one.words) and kind_named(one.words))
            is_name = 1 < len(one.words) <= MAX_TITLE and names[folded(one.words)] == 1
            is_usual = _standing(path, within) is Standing.CARDS
            if one.level < LABEL_LEVEL and is_name and is_usual and not is_group:
                levels.setdefault(one.level, []).append(one)

        def described(sections: list[Section]) -> int:
            return sum(bool(one.prose or one.file or one in parents) for one in sections)

        best = max(levels.values(), key=described, default=[])
        return best if 2 * described(best) > len(best) else []


def _standing(path: list[Section], within: Section) -> Standing:
    if within not in path:
        return Standing.SPARE
    names = [folded(section.words) for section in path[path.index(within) + 1 :]]
    if any(map(_BACK_MATTER.fullmatch, names)):
        return Standing.BESIDE
    is_beside = names and _SIDE_MATTER.fullmatch(next(filter(None, reversed(names)), ""))
    is_under = any(map(_SIDE_MATTER.fullmatch, names)) and not kind_mentioned(path[-1].words)
    return Standing.DOUBTFUL if is_beside or is_under else Standing.CARDS


def _details(blocks: list[_Placed], entries: set[Section]) -> list[_Placed]:
    """Those that say more about an entry, such as the "Abilities" under each."""
    inside = [placed for placed in blocks if not entries.isdisjoint(placed.path)]
    names = Counter(placed.block.name for placed in inside)
    titles = Counter(title for p in inside for title in {item.title[""] for item in p.items})

    def is_detail(placed: _Placed) -> bool:
        name, items = placed.block.name, placed.items
        own = any(one.words == name for one in placed.path if one in entries)
        is_linked = 2 * sum(bool(item.page) for item in items) > len(items)
        if not own and names[name] > 1 and not (is_linked or kind_mentioned(name)):
            return True
        facts = sum(titles[i.title[""]] > 1 or len(i.title[""].split()) > 7 for i in items)
        return 2 * facts > len(items) or 0 < placed.rows <= 2

    return [placed for placed in inside if is_detail(placed)]


def _read_entries(entries: list[Section], found: Drafts) -> None:
    for one in entries:
        line = cut(_SENTENCE_END.split(one.prose, maxsplit=1)[0], MAX_TEXT)
        draft = Draft({"": one.words}, {"": line}, section=one.kind, page=one.page, file=one.file)
        found.add(draft, one.row)


def _is_grid_of_links(rows: list[Row]) -> bool:
    """Portraits side by side, as a fan wiki's front page has them."""
    cells: list[Cell] = [cell for row in rows for cell in row.cells if cell.text]
    is_wide = any(len(row.filled) > 2 for row in rows)
    all_links = all(cell.page for cell in cells)
    return is_wide and all_links and header_in(rows) is None and not has_type_column(rows)
