"""Which page an address leads to."""

from urllib.parse import unquote

from game.decks.boxes import Box
from game.ui.core.address import DECKS, HOME, HOST, SETUP, SOLO, Address
from game.ui.core.deck_sources import DeckSource, asked_sources
from game.ui.core.shell import Page, Shell
from game.ui.decks.deck_store import deck_store, link_key
from game.ui.decks.places import CARD, IMPORT, INTO, PHOTOS, PRINT, SHARED

# Anywhere else, such as in a game, the URL's deck can wait. `#deck=…` is the home page too.
_BEFORE_A_GAME = (HOME, SETUP, HOST, SOLO, "deck")


def page_at(shell: Shell, address: Address) -> Page | None:
    if address.place.startswith(SHARED):
        choices = "" if address.asked("deck") else address.asked("choices") or ""
        return _linked(shell, (DeckSource(f"#{address.place}", choices=choices),))
    if address.place.startswith(DECKS):
        return _deck_screen(shell, address.place)
    sources = asked_sources(address)
    due = address.place.partition("=")[0] in _BEFORE_A_GAME
    if sources and due and link_key(sources) not in deck_store(shell).settled:
        return _linked(shell, sources)
    return None


def _linked(shell: Shell, sources: tuple[DeckSource, ...]) -> Page:
    if shell.device.embedding.active:
        from game.ui.decks.framed import FramedDeckPage

        return FramedDeckPage(shell, sources)
    from game.ui.decks.linked import LinkedPage

    return LinkedPage(shell, sources)


def _deck_screen(shell: Shell, place: str) -> Page:
    _, deck_id, part, *_ = *place.split("/"), "", ""
    if place == IMPORT or part == INTO:
        from game.ui.decks.import_page import ImportPage

        return ImportPage(shell)
    if part == PHOTOS:
        from game.ui.decks.photos_page import PhotosPage

        return PhotosPage(shell, deck_id)
    if part == PRINT:
        from game.ui.decks.printing import PrintPage

        return PrintPage(shell, deck_id)
    if part.startswith(CARD):
        from game.ui.decks.editor import EditorPage

        return EditorPage(shell, deck_id, unquote(part.removeprefix(CARD)))
    if place not in shell.visited:  # so that a search is still there after a look at one card
        shell.visited[place] = _listing(shell, deck_id)
    return shell.visited[place]


def _listing(shell: Shell, deck_id: str) -> Page:
    if not deck_id:
        from game.ui.decks.list_page import DeckListPage

        return DeckListPage(shell)
    if deck_id in tuple(Box):
        from game.ui.decks.box_page import BoxPage

        return BoxPage(shell, Box(deck_id))
    from game.ui.decks.deck_page import DeckPage

    return DeckPage(shell, deck_id)
