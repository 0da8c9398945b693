"""English."""

from game.ui.languages.en import general, problems, rulebook, story, table

CATALOGUE = general.WORDS | problems.WORDS | rulebook.WORDS | story.WORDS | table.WORDS
