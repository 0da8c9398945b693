"""A field and a button for seating one more player."""

from collections.abc import Callable

from game.model.faults import Fault
from game.model.names import clean_name, name_fault
from game.session.session import Session
from game.ui.core.markup import Html, box, join
from game.ui.core.pen import Pen, TextField, field_error
from game.ui.core.shell import Shell

_FIELD = "newcomer"
_BUTTON = "add-newcomer"


class NameForm:
    def __init__(self, shell: Shell, session: Session, on_name: Callable[[str], object]) -> None:
        self._shell, self._session, self._on_name = shell, session, on_name
        self._draft = shell.drafts.open(_FIELD, "")
        self._sent: str | None = None  # it stays in the field until the host has seated it
        self._fault: Fault | None = None

    def draw(self, pen: Pen, label_key: str) -> Html:
        if self._sent in self._taken():
            self._type("")
        error = pen.text(f"fault.{self._fault}") if self._fault else ""
        typing = TextField(self._type, self._add)
        field = pen.field(_FIELD, self._draft.value, pen.text(label_key), typing, error)
        add = pen.button(_BUTTON, pen.say("company.add"), self._add, "button snug")
        return join((box("row name-form", field, add), field_error(_FIELD, error)))

    def _taken(self) -> list[str]:
        room = self._session.client.room
        return [member.name for member in room.members] if room else []

    def _type(self, name: str) -> None:
        self._draft.set(name)
        self._sent = None

    def _add(self) -> None:
        name = clean_name(self._draft.value)
        self._fault = name_fault(name, self._taken())
        self._shell.focus = _FIELD if self._fault else _BUTTON
        if self._fault is None:
            self._sent = name
            self._on_name(name)
