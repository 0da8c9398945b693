"""Arriving by a link: back to a known seat, straight into the room, or at a form."""

from game.ui.address import Address
from game.ui.frame import Notice
from game.ui.room.entry import EntryPage
from game.ui.room.invitation import invite_secret
from game.ui.room.opening import known_record, resume_room
from game.ui.shell import Page, Shell


def invited(shell: Shell, address: Address, name: str | None) -> Page | None:
    secret, me = invite_secret(address), address.asked("me")
    for record_id in (me, secret and known_record(shell, secret, name)):
        if record_id and (page := resume_room(shell, record_id)):
            return page
    if me and shell.rooms.read(me) is not None:
        return None  # it cannot be read, which the home page explains
    if secret:
        return form_or_room(shell, "invite", name)
    shell.notify(Notice("entry.bad_invite"))
    return EntryPage(shell, "code", name)


def form_or_room(shell: Shell, purpose: str, name: str | None) -> Page:
    form = EntryPage(shell, purpose, name)
    return (name is not None and form.submit()) or form
