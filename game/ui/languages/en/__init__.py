"""English."""

from game.ui.languages.en import (
    chronicle,
    decks,
    embed,
    general,
    install,
    pairing,
    problems,
    room,
    rulebook,
    solo,
    story,
    table,
)

CATALOGUE = {
    **chronicle.WORDS,
    **decks.WORDS,
    **embed.WORDS,
    **general.WORDS,
    **install.WORDS,
    **pairing.WORDS,
    **problems.WORDS,
    **room.WORDS,
    **rulebook.WORDS,
    **solo.WORDS,
    **story.WORDS,
    **table.WORDS,
}
