"""Spanish, worded so that it assumes nobody's gender."""

from game.ui.languages.es import general, problems, room, rulebook, story, table

CATALOGUE = general.WORDS | problems.WORDS | room.WORDS | rulebook.WORDS | story.WORDS | table.WORDS
