"""Who is at a shared device, and adding or removing people midway."""

from functools import partial

from game.model.avatars import free_avatar
from game.model.players import Player
from game.session.messages import AddBot, AddPlayer, RemovePlayer, Request, StandIn, TakeBack
from game.ui.confirm import confirm
from game.ui.frame import Sheet
from game.ui.icons import Icon
from game.ui.markup import Html, box, html, join
from game.ui.name_form import NameForm
from game.ui.pen import Pen, Tap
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


def _row(pen: Pen, control: Control, player: Player) -> Html:
    seat, name = player.seat, player.name

    def ask(key: str, request: Request) -> Tap:
        send = partial(control.send, request)
        return partial(confirm, control.shell, key, send, name=name, stay=True)

    def button(control_id: str, key: str, picture: str, on_tap: Tap) -> Html:
        words = pen.text(key)
        label = pen.text("company.action", action=words, name=name)
        return pen.button(control_id, words, on_tap, picture=picture, label=label)

    take_back = partial(control.send, TakeBack(seat))
    tools = box(
        "row stacked",
        button(f"stand-in-{seat}", "company.to_person", Icon.PLAYERS, take_back)
        if player.bot
        else button(f"stand-in-{seat}", "company.to_bot", Icon.BOT, ask("stand_in", StandIn(seat))),
        button(f"leave-{seat}", "unseat.yes", Icon.LEAVE, ask("unseat", RemovePlayer(seat))),
    )
    face = portrait(player.avatar, overlord=seat == control.table.overlord)
    return person_row(face, name, [standing_of(pen, control, player)], tools)
