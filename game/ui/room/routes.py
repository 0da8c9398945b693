"""Which room page an address leads to."""

from game.ui.core.address import JOIN, Address
from game.ui.core.frame import Notice
from game.ui.core.invite_links import read_invite
from game.ui.core.shell import Page, Shell
from game.ui.room.entry import EntryPage
from game.ui.room.opening import known_record, resume_room


def page_at(shell: Shell, address: Address) -> Page | None:
    name = address.asked("name")
    if address.asked("room") is not None:
        return _invited(shell, address, name)
    if address.place == JOIN:
        return EntryPage(shell, "code", name)
    return _form_or_room(shell, "host", name)


def _invited(shell: Shell, address: Address, name: str | None) -> Page | None:
    invite, me = read_invite(address), address.asked("me")
    for record_id in (me, known_record(shell, invite, name) if invite else None):
        if record_id and (page := resume_room(shell, record_id)):
            return page
    if me and shell.rooms.entry(me):
        return None  # it cannot be read, which the home page explains
    if invite:
        return _form_or_room(shell, "invite", name)
    shell.notify(Notice("entry.bad_invite"))
    return EntryPage(shell, "code", name)


def _form_or_room(shell: Shell, purpose: str, name: str | None) -> Page:
    form = EntryPage(shell, purpose, name)
    return (name is not None and not form.renamed and form.submit()) or form
