"""Leaving a room, or folding it into a game on this one device."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.model.faults import Fault
from game.session.messages import StandIn
from game.ui.core.address import HOME
from game.ui.core.icons import Icon
from game.ui.core.markup import Html
from game.ui.core.pen import Pen
from game.ui.room.controller import RoomController
from game.ui.setup.games import new_slot, show_game
from game.ui.widgets.confirm import confirm


def exit_buttons(pen: Pen, controller: RoomController) -> Iterator[Html]:
    question = "exit.host_leave" if controller.hosting else "exit.leave"
    ask_leave = partial(confirm, controller.shell, question, partial(controller.leave, HOME))
    if controller.session.foldable:
        ask_fold = partial(ask_to_fold, controller)
        yield pen.button("fold", pen.say("exit.fold.yes"), ask_fold, picture=Icon.PHONE)
    room = controller.room
    if controller.hosting and room.owner not in ("", controller.me, *room.away):
        back = partial(controller.session.hand_hosting, room.owner, controller.now)
        yield pen.button("hand-back", pen.say("hand_hosting.back"), back, picture=Icon.PHONE)
    yield pen.button("leave-room", pen.say("exit.leave.yes"), ask_leave, picture=Icon.LEAVE)
    if controller.seated and controller.playing:
        to_bots = partial(_leave_to_bots, controller)
        yield pen.button("leave-to-bot", pen.say("bot.leave"), to_bots, picture=Icon.BOT)


def ask_to_fold(controller: RoomController) -> None:
    confirm(controller.shell, "exit.fold", partial(_fold, controller))


def _leave_to_bots(controller: RoomController) -> None:
    """The device stays on to watch, so its owner can take the seat back."""
    controller.shell.close()
    for member in controller.room.members_on(controller.me):
        controller.send(StandIn(member.seat))


def _fold(controller: RoomController) -> None:
    shell, room = controller.shell, controller.room
    if not controller.session.foldable:  # another device has taken over since the question was put
        shell.refuse(Fault.NOT_YOUR_SEAT)
        return
    if local := controller.session.fold(new_slot(shell), controller.now):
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
