"""Typing a story, an accusation or a plea, for a table with no voice."""

from functools import partial

from game.model.events import Said
from game.model.faults import Fault
from game.model.names import tidy
from game.model.players import Seat
from game.rules.floor import speaker
from game.session.messages import MAX_SPEECH_LENGTH, Say
from game.ui.frame import Sheet
from game.ui.icons import Icon
from game.ui.markup import NOTHING, Html, box, html, isolated, join
from game.ui.pen import Field, Pen, field_error
from game.ui.table.control import Control
from game.ui.table.story import open_story

_FIELD = "speech"
# Words stay up through the move that they belong to, and the answer to it.
_LASTS_FOR_EVENTS = 4


def speak_button(pen: Pen, control: Control) -> Html:
    seats = control.guest.seats
    if control.sitting.room is None or not seats:
        return NOTHING
    likely = (control.grip.claimant, speaker(control.table), control.table.overlord, seats[0])
    seat = next(seat for seat in likely if seat in seats)
    return pen.tool("speak", Icon.TELL, pen.text("speech.title"), partial(_open, control, seat))


def bubble(pen: Pen, control: Control) -> Html:
    recent = reversed(control.guest.log[-_LASTS_FOR_EVENTS:])
    said = next((event for event in recent if isinstance(event, Said)), None)
    if said is None:
        return NOTHING
    words = html(
        "<span><b>{name}</b> {text}</span>",
        name=isolated(control.name(said.seat)),
        text=isolated(said.text),
    )
    return pen.button("bubble", words, partial(open_story, control), "bubble")


def _open(control: Control, seat: Seat) -> None:
    control.shell.open(_Speech(control, seat).sheet, focus=_FIELD)


class _Speech:
    def __init__(self, control: Control, seat: Seat) -> None:
        self._control, self._seat = control, seat
        self._refused = False

    def sheet(self, pen: Pen) -> Sheet:
        error = pen.text(f"fault.{Fault.SPEECH_LENGTH}") if self._refused else ""
        field = Field(self._type, self._send, capitals=False)
        row = box(
            "row",
            pen.field(_FIELD, self._control.draft, pen.text("speech.title"), field, error),
            pen.button("say", pen.say("speech.send"), self._send, "button gold snug"),
        )
        title = pen.say("speech.as", name=self._control.name(self._seat))
        return Sheet(title, join((row, field_error(_FIELD, error))))

    def _type(self, text: str) -> None:
        self._control.draft = text

    def _send(self) -> None:
        control, text = self._control, tidy(self._control.draft)
        self._refused = not 0 < len(text) <= MAX_SPEECH_LENGTH
        if not self._refused and control.send(Say(self._seat, text)):
            control.draft = ""
            control.shell.close()
