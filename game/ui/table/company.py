"""Who is at a shared device, and adding or removing people midway."""

from functools import partial

from game.model.avatars import free_avatar
from game.model.players import Player, Seat
from game.session.messages import AddBot, AddPlayer, RemovePlayer, StandIn, TakeBack
from game.ui.confirm import confirm
from game.ui.frame import Sheet
from game.ui.icons import Icon, icon
from game.ui.markup import Html, html, join
from game.ui.name_form import NameForm
from game.ui.pen import Pen
from game.ui.people import person_row, portrait
from game.ui.table.control import Control
from game.ui.table.seats import standing_of


def open_company(control: Control) -> None:
    def add(name: str) -> None:
        control.send(AddPlayer(name, free_avatar(p.avatar for p in control.table.everyone)))

    form = NameForm(control.shell, lambda: [p.name for p in control.table.everyone], add)
    control.hide()
    control.shell.open(partial(_sheet, control, form))


def _sheet(control: Control, form: NameForm, pen: Pen) -> Sheet:
    rows = join(_row(pen, control, player) for player in control.table.everyone)
    people = html('<ul class="people">{rows}</ul>', rows=rows)
    bot = pen.button(
        "add-bot", pen.say("bot.add"), partial(control.send, AddBot()), picture=Icon.BOT
    )
    return Sheet(pen.say("company.title"), join((people, form.draw(pen, "company.name"), bot)))


def _remove(control: Control, seat: Seat) -> None:
    """It asks for no confirmation where it can be undone, which takes a person on the throne."""
    table, remove = control.table, partial(control.send, RemovePlayer(seat))
    throne = table.left_of(seat) if seat == table.overlord else table.overlord
    if throne in table.bots and seat not in table.bots:
        confirm(control.shell, "unseat", remove)
    else:
        remove()


def _row(pen: Pen, control: Control, player: Player) -> Html:
    label = pen.text("company.remove", name=player.name)
    remove = partial(_remove, control, player.seat)
    swap = pen.button(
        f"stand-in-{player.seat}",
        icon(Icon.BOT),
        partial(control.send, (TakeBack if player.bot else StandIn)(player.seat)),
        "tool",
        label=pen.text("bot.stand_in", name=player.name),
        pressed=bool(player.bot),
    )
    return person_row(
        portrait(player.avatar, overlord=player.seat == control.table.overlord),
        player.name,
        [standing_of(pen, control, player)],
        join((swap, pen.tool(f"leave-{player.seat}", Icon.LEAVE, label, remove))),
    )
