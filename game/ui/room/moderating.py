"""What whoever has the controls can do about another device, and about what has been said."""

from collections.abc import Iterator
from functools import partial

from game.model.events import Said
from game.model.faults import Fault
from game.model.names import clean_name, name_fault
from game.model.players import Seat
from game.session.messages import DeviceId
from game.session.options import TalkMode
from game.session.room_messages import Expel, Grant, Mute, Power, Rename, RoomRequest
from game.session.signals import DeleteLine
from game.ui.core.frame import Notice, Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, isolated, join, tag
from game.ui.core.pen import Pen, TextField, field_error
from game.ui.room.controller import RoomController
from game.ui.table.audience import Audience
from game.ui.table.narration import name_of
from game.ui.table.roster import DeviceActions
from game.ui.widgets.choices import switch
from game.ui.widgets.confirm import confirm
from game.ui.widgets.layout import aside, two_lines

_NEW_NAME = "new-name"
_LINES_LISTED = 30


class Moderating(DeviceActions):
    def __init__(self, controller: RoomController) -> None:
        self._controller = controller

    def draw(self, pen: Pen, device: DeviceId, seat: Seat | None, name: str) -> Html:
        controller = self._controller
        if not controller.manages:
            return NOTHING
        rename = partial(self._open_renaming, device, seat, name)
        named = seat is not None or controller.room.name_of(device)
        buttons = (
            pen.button("rename", pen.say("rename"), rename, picture=Icon.EDIT)
            if named
            else NOTHING,
            *self._buttons(pen, device, name),
        )
        return join((box("setup-options", *self._switches(pen, device)), box("pairs", *buttons)))

    def expel(self, device: DeviceId, name: str) -> None:
        controller = self._controller

        def renew() -> None:
            controller.issue_new_link()
            controller.shell.notify(Notice("new_link.issued"))

        controller.send(Expel(device))
        controller.shell.notify(Notice("expelled", {"name": name}, undo=renew))

    def _buttons(self, pen: Pen, device: DeviceId, name: str) -> Iterator[Html]:
        controller, room = self._controller, self._controller.room
        if device and device not in room.seated and room.name_of(device):
            deal = partial(self._send_and_close, Grant(device, Power.CARDS))
            yield pen.button("give-cards", pen.say("door.deal"), deal, picture=Icon.HAND)
        if device not in ("", room.host, *room.away):
            hand_over = partial(hand_hosting, controller, device)
            ask = partial(confirm, controller.shell, "hand_hosting", hand_over, name=name)
            yield pen.button("hand-hosting", pen.say("hand_hosting.yes"), ask, picture=Icon.PHONE)

    def _switches(self, pen: Pen, device: DeviceId) -> Iterator[Html]:
        room, send = self._controller.room, self._controller.send
        if device in ("", room.owner, self._controller.me):
            return
        muted = device in room.muted
        yield switch(pen, "mute", partial(send, Mute(device, not muted)), on=muted)
        powers = {Power.CONTROLS: device == room.remote}
        if room.choices.strangers and room.choices.talk is TalkMode.VOICE:
            powers[Power.VOICE] = device in room.given_voice
        if device == room.deputy or device not in room.heirs:
            powers[Power.DEPUTY] = device == room.deputy
        for power, on in powers.items():
            # Whoever gives the controls away has no more use for this sheet.
            tell = self._send_and_close if power is Power.CONTROLS else send
            yield switch(pen, f"grant_{power}", partial(tell, Grant(device, power, not on)), on=on)

    def _send_and_close(self, request: RoomRequest) -> None:
        self._controller.send(request)
        self._controller.shell.close()

    def _open_renaming(self, device: DeviceId, seat: Seat | None, name: str) -> None:
        controller, shell = self._controller, self._controller.shell
        draft = shell.drafts.open(f"rename:{device}:{seat}", "")
        faults: list[Fault] = []

        def save() -> None:
            typed = clean_name(draft.value)
            taken = (member.name for member in controller.room.members if member.seat != seat)
            faults[:] = filter(None, [name_fault(typed, taken)])
            if not faults:
                draft.discard()
                self._send_and_close(Rename(device, seat, typed))

        def sheet(pen: Pen) -> Sheet:
            error = pen.text(f"fault.{faults[0]}") if faults else ""
            typing = TextField(draft.set, save)
            field = pen.field(_NEW_NAME, draft.value, pen.text("rename.name"), typing, error)
            button = pen.button("save-name", pen.say("rename"), save, "button gold snug")
            form = box("row name-form", field, button)
            return Sheet(isolated(name), form, field_error(_NEW_NAME, error))

        shell.open(sheet, focus=_NEW_NAME)


def hand_hosting(controller: RoomController, device: DeviceId) -> None:
    controller.session.hand_hosting(device, controller.now)


def lines_button(pen: Pen, audience: Audience) -> Html:
    if not audience.session.manages:
        return NOTHING
    tap = partial(audience.shell.open, partial(_lines_sheet, audience))
    return pen.button("lines", pen.say("lines"), tap, picture=Icon.DELETE)


def _lines_sheet(audience: Audience, pen: Pen) -> Sheet:
    """The latest first. An id follows its line, so that a new line moves no button's meaning."""
    client = audience.session.client
    logged = [(at, event) for at, event in enumerate(client.log) if isinstance(event, Said)]
    lines = {
        said.text: (f"line-{at}", name_of(client, said.seat))
        for at, said in logged[-_LINES_LISTED:]
    }
    for heckle in audience.heckles:
        lines.setdefault(heckle.text, (f"heckle-{heckle.number}", heckle.name))

    def row(text: str, control: str, name: str) -> Html:
        delete = partial(audience.send, DeleteLine(text))
        label = pen.text("lines.delete", text=text)
        words = tag("p", two_lines(isolated(name), isolated(text)))
        return tag(
            "li", words, pen.tool(f"delete-{control}", Icon.DELETE, label, delete), classes="row"
        )

    rows = [row(text, *about) for text, about in reversed(lines.items())]
    about = aside(pen.say("lines.about" if rows else "lines.none"))
    return Sheet(pen.say("lines"), about, tag("ol", *rows, classes="people") if rows else NOTHING)
