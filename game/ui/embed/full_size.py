"""Leaving the frame for a tab of the game's own, with the deck and the game."""

from dataclasses import replace
from functools import partial

from game.decks.boxes import Box
from game.ui.address import EMBED, GAME, HOME, Address
from game.ui.frame import Notice
from game.ui.icons import Icon
from game.ui.markup import Html, html
from game.ui.pen import Pen
from game.ui.shell import Shell
from game.ui.table.shared_page import SharedTablePage

CARRIED = f"{EMBED}/game="
_FOR_THE_FRAME = ("theme", "accent", "card")


def full_size_button(pen: Pen, shell: Shell, control: str, look: str = "button") -> Html:
    leave = partial(_open_full_size, shell)
    return pen.button(control, pen.say("embed.full_size"), leave, look, picture=Icon.FULL_SIZE)


def footer(pen: Pen, shell: Shell) -> Html:
    button = full_size_button(pen, shell, "full-size", "link")
    return html('<footer class="frame-footer">{button}</footer>', button=button)


def _open_full_size(shell: Shell) -> None:
    from game.ui.embed.parcels import Parcel, TooBig, pack

    shell.close()
    address, page = _outside(shell), shell.page
    if isinstance(page, SharedTablePage):
        parcel = Parcel(page.sitting.save_text)
    elif record := shell.rooms.read(address.asked("me") or ""):
        parcel = Parcel(record, is_room=True)
    else:
        _open(shell, address.moved_to(HOME) if address.place.startswith(GAME) else address)
        return
    try:
        address = address.moved_to(CARRIED + pack(parcel, shell.boxes[Box.BOTH]))
    except TooBig:
        shell.notify(Notice("carry.too_big_to_send"))
        return
    if _open(shell, address):
        shell.go(HOME)  # or bots would play on here, and a room would have this seat twice
        shell.notify(Notice("carry.moved"))


def _outside(shell: Shell) -> Address:
    address = shell.device.address()
    kept = {k: v for k, v in address.parameters.items() if k not in _FOR_THE_FRAME}
    return replace(address, parameters={**kept, "lang": shell.language.code})


def _open(shell: Shell, address: Address) -> bool:
    return shell.device.embedding.open_tab(f"{shell.device.site_url()}{address}")
