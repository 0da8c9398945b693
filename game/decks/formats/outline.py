"""Gathers the items of a list into a block for each heading above them."""

from dataclasses import dataclass, replace

from game.decks.drafts import Block, Draft, Drafts, Shape
from game.decks.formats.cells import Cell, unmarked
from game.decks.formats.items import item_draft
from game.decks.kinds import Kind, is_prompt, kind_mentioned
from game.decks.problems import Code

# Below any heading that has a level of its own.
LABEL_LEVEL = 9


@dataclass(eq=False)
class Section:
    level: int
    words: str
    kind: Kind | None
    row: int = 0
    prose: str = ""  # its first paragraph
    page: str = ""
    file: str = ""
    anchors: tuple[str, ...] = ()


class Outline:
    def __init__(self, found: Drafts, kind: Kind | None = None) -> None:
        self.found = found
        self.path = [Section(0, "", kind)]
        self._items = Drafts()
        self._open: dict[tuple[Section, Shape], Drafts] = {}

    @property
    def section(self) -> Kind | None:
        return self.path[-1].kind

    @property
    def name(self) -> str:
        return next((section.words for section in reversed(self.path) if section.words), "")

    @property
    def last_card(self) -> Draft | None:
        """The one that `continue_item` would add to."""
        return self._items.cards[-1] if self._items.cards else None

    @property
    def last_row(self) -> int | None:
        return self.last_card.row if self.last_card else None

    def heading(self, words: str, level: int = LABEL_LEVEL, row: int = 0) -> None:
        self.close(level)
        self.path.append(Section(level, words, kind_mentioned(words) or self.section, row))

    def close(self, level: int) -> None:
        while self.path[-1].level >= level:
            self.path.pop()

    def item(self, cell: Cell, row: int, shape: Shape = Shape.LIST) -> None:
        draft = item_draft(cell, self.section)
        if any(draft.title.values()):
            is_a_prompt = not draft.type and is_prompt(self.name) and len(self.name) > 1
            self._add(replace(draft, type=self.name) if is_a_prompt else draft, row, shape)
        elif words := unmarked(cell.text) or cell.file:
            self.found.note(Code.NO_TITLE, row, value=words)

    def continue_item(self, words: str) -> None:
        """More of the last card's text."""
        if card := self.last_card:
            text = f"{card.text.get('', '')[:4000]} {unmarked(words)}"
            self._items.cards[-1] = replace(card, text={"": text})

    def opened(self, block: Block, items: list[Draft], row: int) -> None:
        """Is told of each new block, whose items are still to come."""

    def _add(self, draft: Draft, row: int, shape: Shape) -> None:
        if (place := (self.path[-1], shape)) not in self._open:
            items = self._open[place] = Drafts(sheet=self.found.sheet)
            block = self.found.offer(shape, self.name, lambda found: found.take(items))
            self.opened(block, items.cards, row)
        self._items = self._open[place]
        self._items.add(draft, row)
