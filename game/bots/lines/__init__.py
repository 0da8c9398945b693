"""Everything that bots say. Line 3 of a pool is the same joke in every language."""

from game.bots.lines import en, es

LANGUAGES = {"en": en.BOOK, "es": es.BOOK}
