"""Spanish, worded so that it assumes nobody's gender."""

from game.ui.languages.es import general, problems, rulebook, story, table

CATALOGUE = general.WORDS | problems.WORDS | rulebook.WORDS | story.WORDS | table.WORDS
