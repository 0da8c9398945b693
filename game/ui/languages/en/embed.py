"""The game in another site's page."""

from game.ui.languages.entries import Entries

WORDS: Entries = {
    "home.embed": "Embed",
    "embed.full_size": "Open full size",
}
