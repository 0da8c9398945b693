"""Leaving the frame for a tab of the game's own, with the deck and the game."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from game.decks.boxes import Box
from game.decks.choice import DeckChoice
from game.session.storage.document_store import DocumentStore
from game.session.storage.parts import parts_named_in, with_pictures
from game.ui.core.address import DECKS, EMBED, HOME, Address
from game.ui.core.frame import Notice
from game.ui.core.shell import Shell
from game.ui.decks.choosing import deck_link, linked_choice
from game.ui.setup.page import SetupPage
from game.ui.table.shared_page import SharedTablePage

CARRIED = f"{EMBED}/game="
_FOR_THE_FRAME = ("theme", "accent", "card", "show")


def open_full_size(shell: Shell) -> None:
    shell.close()
    address, page = _outside(shell), shell.page
    if isinstance(page, SharedTablePage):
        _carry_game(shell, address, page.session.text(), shell.saves, page.session.slot.game_id)
    elif record := shell.rooms.read(me := address.asked("me") or ""):
        _carry_game(shell, address, record, shell.rooms, me)
    elif chosen := _own_deck(shell, address):
        _carry_deck(shell, address, chosen)
    else:
        # A place below a list names something that only this frame has stored.
        _open(shell, replace(address, place=re.sub(r"^(\w+)/.*", r"\1", address.place)))


def _carry_game(
    shell: Shell, address: Address, save: str, documents: DocumentStore[Any], name: str
) -> None:
    from game.ui.embed.save_links import MAX_UNPACKED, SaveLink, TooBig, pack

    is_room = documents is not shell.saves
    try:
        if shell.store.size(parts_named_in(save)) > MAX_UNPACKED:
            raise TooBig
        packed = pack(SaveLink(with_pictures(shell.store, save), is_room), shell.boxes[Box.BOTH])
    except TooBig:
        shell.notify(Notice("carry.too_big_to_send"))
        return
    if _open(shell, address.moved_to(CARRIED + packed)):
        shell.go(HOME)  # or bots would play on here, and a room would have this seat twice
        documents.delete(name)
        shell.visited.clear()
        # The tab may have been closed, or be unable to store anything.
        shell.notify(Notice("carry.moved", lasting=True, undo=partial(shell.go, CARRIED + packed)))


def _own_deck(shell: Shell, address: Address) -> DeckChoice | None:
    """The deck in view, unless the address brings it already."""
    from game.ui.decks.deck_store import deck_store

    if address.place.startswith(f"{DECKS}/"):
        chosen = DeckChoice(address.place.split("/")[1])
    elif address.asked("deck"):
        return None
    elif isinstance(shell.page, SetupPage):
        chosen = shell.page.deck
    else:
        chosen = linked_choice(shell) or shell.settings.party.deck
    return chosen if deck_store(shell).get(chosen.id) else None


def _carry_deck(shell: Shell, address: Address, chosen: DeckChoice) -> None:
    if link := deck_link(shell, chosen):
        _open(shell, address.moved_to(link.partition("#")[2]))
    else:
        shell.notify(Notice("carry.deck_too_big"))


def _outside(shell: Shell) -> Address:
    address = shell.device.address()
    kept = {k: v for k, v in address.parameters.items() if k not in _FOR_THE_FRAME}
    return replace(address, parameters={**kept, "lang": shell.language.code})


def _open(shell: Shell, address: Address) -> bool:
    return shell.device.embedding.open_tab(f"{shell.device.site_url()}{address}")
