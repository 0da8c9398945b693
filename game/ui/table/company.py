"""Who is at the table, and adding or removing people midway."""

from game.model.avatars import free_avatar
from game.model.faults import Fault
from game.model.names import name_fault, tidy
from game.model.players import Player
from game.session.messages import AddPlayer, RemovePlayer
from game.ui.frame import Sheet
from game.ui.icons import Icon
from game.ui.markup import Html, box, html, isolated, join
from game.ui.pen import Field, Pen, field_error
from game.ui.people import portrait
from game.ui.table.control import Control
from game.ui.table.seats import standing_of

_FIELD = "newcomer"


def open_company(control: Control) -> None:
    control.hide()
    control.shell.open(_Company(control).sheet)


class _Company:
    def __init__(self, control: Control) -> None:
        self._control = control
        self._name = ""
        self._fault: Fault | None = None

    def sheet(self, pen: Pen) -> Sheet:
        rows = join(self._row(pen, player) for player in self._control.table.everyone)
        error = pen.text(f"fault.{self._fault}") if self._fault else ""
        field = Field(self._type, self._add)
        form = box(
            "row",
            pen.field(_FIELD, self._name, pen.text("company.name"), field, error),
            pen.button("add-newcomer", pen.say("company.add"), self._add, "button gold snug"),
        )
        people = html('<ul class="people">{rows}</ul>', rows=rows)
        return Sheet(pen.say("company.title"), join((people, form, field_error(_FIELD, error))))

    def _row(self, pen: Pen, player: Player) -> Html:
        control, table = self._control, self._control.table
        return html(
            '<li class="row">{face}<p><b>{name}</b><small>{standing}</small></p>{leave}</li>',
            face=portrait(player.avatar, overlord=player.seat == table.overlord),
            name=isolated(player.name),
            standing=standing_of(pen, control, player),
            leave=pen.tool(
                f"leave-{player.seat}",
                Icon.LEAVE,
                pen.text("company.remove", name=player.name),
                lambda: control.send(RemovePlayer(player.seat)),
            ),
        )

    def _type(self, name: str) -> None:
        self._name = name

    def _add(self) -> None:
        everyone = self._control.table.everyone
        self._fault = name_fault(tidy(self._name), (player.name for player in everyone))
        self._control.shell.focus = _FIELD if self._fault else "add-newcomer"
        if self._fault is None:
            self._control.send(AddPlayer(self._name, free_avatar(p.avatar for p in everyone)))
            self._name = ""
