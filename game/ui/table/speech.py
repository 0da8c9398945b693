"""Typing a story, an accusation or a plea."""

from functools import partial

from game.model.faults import Fault
from game.model.names import tidy
from game.model.phases import Begging, Plea
from game.model.players import Seat
from game.rules.floor import speaker
from game.session.messages import MAX_SPEECH_LENGTH, Say
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, join
from game.ui.core.pen import Pen, TextField, field_error
from game.ui.table.controller import TableController

_FIELD = "speech"
_RESEND_SECONDS = 2  # the words stay until the host has them, so a second tap could repeat them


def speak_button(pen: Pen, controller: TableController) -> Html:
    seats = controller.client.seats
    if not seats or not (controller.can.chat or controller.table.bots):
        return NOTHING
    table = controller.table
    likely = (controller.selection.claimant, speaker(table), table.overlord, seats[0])
    seat = next(seat for seat in likely if seat in seats)
    open_sheet = partial(controller.shell.open, partial(_sheet, controller, seat), focus=_FIELD)
    return pen.tool("speak", Icon.TELL, pen.text("speech.title"), open_sheet)


def starter_button(
    pen: Pen, controller: TableController, seat: Seat, *, worded: bool = False
) -> Html:
    if seat != speaker(controller.table) or isinstance(controller.table.phase, Plea | Begging):
        return NOTHING
    label = pen.text("table.starter")
    name = pen.stepper("starter")
    if worded:
        return pen.button(name, label, controller.next_starter, picture=Icon.STARTER)
    return pen.tool(name, Icon.STARTER, label, controller.next_starter)


def speech_form(pen: Pen, controller: TableController, seat: Seat, name: str) -> Html:
    error = pen.text(f"fault.{Fault.SPEECH_LENGTH}") if controller.draft_refused else ""
    send = partial(_send, controller, seat)
    field = TextField(controller.draft.set, send, capitals=False)
    owed = "hearing.type_plea" if isinstance(controller.table.phase, Plea) else "hearing.type"
    label, button = ("speech.title", "say") if name == _FIELD else (owed, "say-story")
    row = box(
        "row",
        pen.field(name, controller.draft.value, pen.text(label), field, error),
        pen.button(button, pen.say("speech.send"), send, "button gold snug"),
    )
    return join((row, field_error(name, error)))


def _sheet(controller: TableController, seat: Seat, pen: Pen) -> Sheet:
    title = pen.say("speech.as", name=controller.name(seat))
    return Sheet(title, speech_form(pen, controller, seat, _FIELD))


def _send(controller: TableController, seat: Seat) -> None:
    text, now = tidy(controller.draft.value), controller.shell.device.now()
    if controller.said_at is not None and now < controller.said_at + _RESEND_SECONDS:
        return
    controller.draft_refused = not 0 < len(text) <= MAX_SPEECH_LENGTH
    if not controller.draft_refused and controller.send(Say(seat, text)):
        controller.said_at, controller.starter = now, None
        controller.shell.close()
