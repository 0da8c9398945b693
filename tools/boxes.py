"""The project's own cards, for the tools that measure or draw them."""

from functools import cache

from game.decks.boxes import Box, read_boxes
from game.model.cards import Deck
from tools.site.project import ROOT


@cache
def both_boxes() -> Deck:
    return read_boxes((ROOT / "cards.json").read_text(encoding="utf-8"))[Box.BOTH]
