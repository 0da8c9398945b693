"""Which room page an address leads to. Other addresses load none of the room's screens."""

from game.ui.address import HOST, JOIN, Address
from game.ui.shell import Page, Shell


def room_page_at(shell: Shell, address: Address) -> Page | None:
    has_invite = address.asked("room") is not None
    if not (has_invite or address.place in (HOST, JOIN) or "host" in address.parameters):
        return None
    from game.ui.room.arriving import form_or_room, invited
    from game.ui.room.entry import EntryPage

    name = address.asked("name")
    if has_invite:
        return invited(shell, address, name)
    if address.place == JOIN:
        return EntryPage(shell, "code", name)
    return form_or_room(shell, "host", name)
