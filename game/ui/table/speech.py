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
from game.ui.core.pen import Field, Pen, field_error
from game.ui.table.controller import Control

_FIELD = "speech"
_RESEND_SECONDS = 2  # the words stay until the host has them, so a second tap could repeat them


def speak_button(pen: Pen, control: Control) -> Html:
    seats = control.guest.seats
    if not seats or not (control.can.chat or control.table.bots):
        return NOTHING
    likely = (control.grip.claimant, speaker(control.table), control.table.overlord, seats[0])
    seat = next(seat for seat in likely if seat in seats)
    open_sheet = partial(control.shell.open, partial(_sheet, control, seat), focus=_FIELD)
    return pen.tool("speak", Icon.TELL, pen.text("speech.title"), open_sheet)


def starter_button(pen: Pen, control: Control, seat: Seat, *, worded: bool = False) -> Html:
    if seat != speaker(control.table) or isinstance(control.table.phase, Plea | Begging):
        return NOTHING
    label = pen.text("table.starter")
    name = pen.stepper("starter")
    if worded:
        return pen.button(name, label, control.next_starter, picture=Icon.STARTER)
    return pen.tool(name, Icon.STARTER, label, control.next_starter)


def speech_form(pen: Pen, control: Control, seat: Seat, name: str) -> Html:
    error = pen.text(f"fault.{Fault.SPEECH_LENGTH}") if control.draft_refused else ""
    send = partial(_send, control, seat)
    field = Field(control.draft.set, send, capitals=False)
    owed = "hearing.type_plea" if isinstance(control.table.phase, Plea) else "hearing.type"
    label, button = ("speech.title", "say") if name == _FIELD else (owed, "say-story")
    row = box(
        "row",
        pen.field(name, control.draft.value, pen.text(label), field, error),
        pen.button(button, pen.say("speech.send"), send, "button gold snug"),
    )
    return join((row, field_error(name, error)))


def _sheet(control: Control, seat: Seat, pen: Pen) -> Sheet:
    title = pen.say("speech.as", name=control.name(seat))
    return Sheet(title, speech_form(pen, control, seat, _FIELD))


def _send(control: Control, seat: Seat) -> None:
    text, now = tidy(control.draft.value), control.shell.device.now()
    if control.said_at is not None and now < control.said_at + _RESEND_SECONDS:
        return
    control.draft_refused = not 0 < len(text) <= MAX_SPEECH_LENGTH
    if not control.draft_refused and control.send(Say(seat, text)):
        control.said_at, control.starter = now, None
        control.shell.close()
