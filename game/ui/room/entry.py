"""The form that comes before a room: a name and, to join by code, the code."""

from collections.abc import Iterator
from functools import partial

from game.model.names import clean_name, name_fault, undirected
from game.model.players import MAX_NAME_LENGTH
from game.session.rooms.keys import read_code
from game.ui.core.address import PAIR
from game.ui.core.frame import Screen
from game.ui.core.icons import Icon, icon
from game.ui.core.invite_links import CODE_DRAFT, Invite, pasted_invite, read_invite, services_for
from game.ui.core.markup import Html, box, tag
from game.ui.core.pen import Pen, TextField, field_error
from game.ui.core.shell import Page, Shell
from game.ui.pairing.preparing import open_preparations
from game.ui.room.opening import host_room, join_room, known_record, resume_room
from game.ui.room.services_sheet import open_services
from game.ui.widgets.common_buttons import home_bar


class EntryPage(Page):
    """`purpose` is `host`, `invite` (the link is in the address) or `code`."""

    def __init__(self, shell: Shell, purpose: str, name: str | None) -> None:
        self._shell = shell
        self._purpose = purpose
        start = shell.settings.name if name is None else undirected(name)
        self._typed = {
            "name": shell.drafts.open(f"my-name:{start[:MAX_NAME_LENGTH]}", start),
            "code": shell.drafts.open(CODE_DRAFT, ""),
        }
        self._errors: dict[str, str] = {}

    @property
    def renamed(self) -> bool:
        return self._typed["name"].changed

    def draw(self, pen: Pen) -> Screen:
        bar = home_bar(pen, self._shell, pen.say(f"entry.{self._purpose}"))
        body = box("setup", bar, box("message", icon(Icon.OVERLORD), *self._form(pen)))
        return Screen("host" if self._purpose == "host" else "join", body)

    def submit(self, *, watching: bool = False) -> Page | None:
        name = clean_name(self._typed["name"].value)
        fault = name_fault(name, ())
        return self._enter(name, {"name": f"fault.{fault}"} if fault else {}, watching=watching)

    def _form(self, pen: Pen) -> Iterator[Html]:
        shell, purpose = self._shell, self._purpose
        if purpose == "code":
            yield pen.button(
                "scan", pen.say("pair.scan"), partial(shell.go, PAIR), picture=Icon.CAMERA
            )
        yield tag("p", pen.say(f"entry.{purpose}.about"))
        if purpose == "code":
            yield self._field(pen, "code")
        yield self._field(pen, "name")
        yield pen.button(
            "enter", pen.say(f"entry.{purpose}.go"), self.submit, "button gold", play=True
        )
        if purpose != "host":
            cheer = partial(self.submit, watching=True)
            yield pen.button("cheer", pen.say("entry.cheer"), cheer, picture=Icon.SPECTATOR)
        yield pen.button("watch", pen.say("entry.watch"), self._watch, picture=Icon.TV)
        if purpose == "host":
            prepare = partial(open_preparations, shell)
            yield pen.button("prepare", pen.say("pair.prepare"), prepare, "link")
        if purpose != "invite":
            services = partial(open_services, shell)
            yield pen.button("services", pen.say("services.title"), services, "link")

    def _watch(self) -> None:
        self._enter("", {})

    def _field(self, pen: Pen, key: str) -> Html:
        error = pen.text(self._errors[key]) if key in self._errors else ""
        field = TextField(self._typed[key].set, self.submit)
        entry = pen.field(key, self._typed[key].value, pen.text(f"entry.your_{key}"), field, error)
        return tag("div", entry, field_error(key, error))

    def _enter(self, name: str, errors: dict[str, str], *, watching: bool = False) -> Page | None:
        shell, typed = self._shell, self._typed["code"].value
        pasted = pasted_invite(typed)
        address = pasted or shell.device.address()
        invite, code = read_invite(address) or Invite(), read_code(typed)
        if self._purpose == "code" and not (invite.secret or code):
            errors = {"code": "entry.bad_code", **errors}
        self._errors, shell.focus = errors, next(iter(errors), None)
        if errors or (services := services_for(shell, address)) is None:
            return None
        if name:
            shell.remember(name=name)
            self._typed["name"].discard()
        if self._purpose == "host":
            return host_room(shell, name, services)
        if pasted:  # which may hold a pairing code, and the room looks for that here
            shell.device.go(shell.device.address().moved_to(address.place), replace=True)
            known = known_record(shell, invite, name)
            if known and (page := resume_room(shell, known)):
                return page
        code = "" if invite.secret else code or ""
        return join_room(shell, name, services, invite, code, watching=watching)
