"""Which page an address leads to. Each feature is imported only when an address asks for it."""

from collections.abc import Callable, Iterator

from game.session.storage.adoption import move_old_documents
from game.ui.core.address import (
    CAREER,
    CHRONICLES,
    DECKS,
    EMBED,
    GAME,
    HOST,
    JOIN,
    PAIR,
    SETUP,
    SOLO,
    STORAGE,
    Address,
)
from game.ui.core.shell import Page, Shell
from game.ui.home.page import HomePage

Route = Callable[[Shell, Address], Page | None]


def page_at(shell: Shell) -> Page:
    move_old_documents(shell.store)  # a tab of an earlier release may still be writing them
    address = shell.device.address()
    pages = (route(shell, address) for route in _routes(address))
    return next(filter(None, pages), None) or HomePage(shell)


def _routes(address: Address) -> Iterator[Route]:
    place, asked = address.place, address.asked
    # First, since a deck in a link must arrive before the game that is dealt from it.
    if place.startswith(DECKS) or asked("deck") is not None:
        from game.ui.decks.routes import page_at

        yield page_at
    if place.startswith(CHRONICLES):
        from game.ui.chronicle.routes import page_at
    elif place == CAREER:
        from game.ui.career.page import page_at
    elif place == STORAGE:
        from game.ui.storage.page import page_at
    elif place.startswith(EMBED):
        from game.ui.embed.routes import page_at
    elif place.startswith(PAIR):
        from game.ui.pairing.scanning import page_at
    elif place == JOIN or asked(HOST) is not None or asked("room") is not None:
        from game.ui.room.routes import page_at
    elif (
        place.startswith((GAME, SETUP))
        or asked(SOLO) is not None
        or "players" in address.parameters
    ):
        from game.ui.setup.routes import page_at
    else:
        return
    yield page_at
