"""Leaving a room, or folding it into a game on this one device."""

from dataclasses import replace
from functools import partial

from game.model.faults import Fault
from game.session.messages import StandIn
from game.ui.core.address import HOME
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, join
from game.ui.core.pen import Pen
from game.ui.room.controller import Desk
from game.ui.setup.games import new_slot, show_game
from game.ui.widgets.confirm import confirm


def exit_buttons(pen: Pen, desk: Desk) -> Html:
    question = "exit.host_leave" if desk.hosting else "exit.leave"
    ask_leave = partial(confirm, desk.shell, question, partial(leave, desk))
    ask_fold = partial(confirm, desk.shell, "exit.fold", partial(fold, desk))
    return join(
        (
            pen.button("fold", pen.say("exit.fold.yes"), ask_fold, picture=Icon.PHONE)
            if desk.sitting.foldable
            else NOTHING,
            pen.button("leave-room", pen.say("exit.leave.yes"), ask_leave, picture=Icon.LEAVE),
            pen.button(
                "leave-to-bot",
                pen.say("bot.leave"),
                partial(_leave_to_bots, desk),
                picture=Icon.BOT,
            )
            if desk.seated and desk.sitting.guest.playing
            else NOTHING,
        )
    )


def leave(desk: Desk) -> None:
    desk.sitting.leave(desk.now)
    desk.shell.go(HOME)


def _leave_to_bots(desk: Desk) -> None:
    """The device stays on to watch, so its owner can take the seat back."""
    desk.shell.close()
    for member in desk.room.members_on(desk.me):
        desk.send(StandIn(member.seat))


def fold(desk: Desk) -> None:
    shell, room = desk.shell, desk.room
    if not desk.sitting.foldable:  # another device has taken over since the question was put
        shell.refuse(Fault.NOT_YOUR_SEAT)
        return
    if local := desk.sitting.fold(new_slot(shell), desk.now):
        show_game(shell, local)
        return
    party = replace(
        shell.settings.party,
        rules=room.choices.rules,
        box=room.choices.box,
        box_chosen=room.choices.box_chosen,
        house=room.choices.house,
        deck=room.choices.deck,
    )
    shell.set_up(party.with_players(room.players))
