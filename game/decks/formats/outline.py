"""Adds the items of a list under the headings above them."""

from dataclasses import replace

from game.decks.drafts import Drafts
from game.decks.formats.cells import Cell, unmarked
from game.decks.formats.items import item_draft
from game.decks.kinds import Kind, kind_mentioned
from game.decks.problems import Code

# Below any heading that has a level of its own.
LABEL_LEVEL = 9


class Outline:
    def __init__(self, found: Drafts, kind: Kind | None = None) -> None:
        self.found = found
        self._headings: list[tuple[int, Kind | None]] = [(0, kind)]

    @property
    def section(self) -> Kind | None:
        return self._headings[-1][1]

    def heading(self, words: str, level: int = LABEL_LEVEL) -> None:
        self.close(level)
        self._headings.append((level, kind_mentioned(words) or self.section))

    def close(self, level: int) -> None:
        while self._headings[-1][0] >= level:
            self._headings.pop()

    def item(self, cell: Cell, row: int) -> None:
        draft = item_draft(cell, self.section)
        if any(draft.title.values()):
            self.found.add(draft, row)
        elif words := unmarked(cell.text) or cell.file:
            self.found.note(Code.NO_TITLE, row, value=words)

    def continue_item(self, words: str) -> None:
        """More of the last card's text."""
        card = self.found.cards[-1]
        text = f"{card.text.get('', '')[:4000]} {unmarked(words)}"
        self.found.cards[-1] = replace(card, text={"": text})
