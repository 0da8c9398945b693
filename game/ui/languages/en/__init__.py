"""English."""

from game.ui.languages.en import general, problems, room, rulebook, story, table

CATALOGUE = general.WORDS | problems.WORDS | room.WORDS | rulebook.WORDS | story.WORDS | table.WORDS
