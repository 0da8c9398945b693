"""The game in another site's page."""

from game.ui.languages.entries import Entries

WORDS: Entries = {
    "home.embed": "Insertar",
    "embed.full_size": "Abrir en grande",
}
