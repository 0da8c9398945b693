"""The controls for a story: writing it, voting on it, getting a start, and hurrying bots."""

from functools import partial

from game.model.phases import Begging, Plea
from game.model.players import Seat
from game.rules.floor import speaker
from game.session.messages import SayAloud, Vote
from game.session.storytelling import Poll, open_poll, voters
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, join
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.widgets.layout import caption


def hearing(pen: Pen, controller: TableController) -> Html:
    """Nothing, unless the table is waiting for a vote, or for a story from this device."""
    if poll := open_poll(controller.table, controller.client.log):
        return _ballot(pen, controller, poll)
    if (seat := controller.writer) is None:
        return NOTHING
    form = controller.writing.draw(pen, seat, starter_button(pen, controller, seat))
    return join((form, _aloud(pen, controller, seat)))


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


def hurry_button(pen: Pen, controller: TableController) -> Html:
    if not controller.waiting_for_bots or controller.spectating:
        return NOTHING
    words = pen.say("hearing.hurry")
    return pen.button(
        pen.stepper("hurry"), words, controller.hurry, "button gold", picture=Icon.HURRY, play=True
    )


def _aloud(pen: Pen, controller: TableController, seat: Seat) -> Html:
    """A bot Overlord may well sit among people who can hear each other."""
    if controller.table.overlord not in controller.table.bots:
        return NOTHING
    said = partial(controller.send, SayAloud(seat))
    call = partial(controller.send, SayAloud(seat, vote=True))
    return box(
        "row instead",
        pen.button("aloud", pen.say("hearing.aloud"), said, picture=Icon.VOICE, play=True),
        pen.button("call-vote", pen.say("hearing.vote"), call, picture=Icon.AYE, play=True)
        if voters(controller.table, seat) and seat == speaker(controller.table)
        else NOTHING,
    )


def _ballot(pen: Pen, controller: TableController, poll: Poll) -> Html:
    if not set(poll.waiting) & set(controller.client.seats):
        close = pen.button("hurry", pen.say("vote.close"), controller.hurry, play=True)
        return join((caption(pen.say("vote.waiting", count=len(poll.waiting))), close))
    buttons = (
        pen.button(
            key,
            pen.say(f"vote.{key}"),
            partial(controller.send, Vote(aye)),
            "button gold",
            picture=Icon.AYE if aye else Icon.NO_MERCY,
            play=True,
        )
        for key, aye in (("aye", True), ("no", False))
    )
    return join(
        (caption(pen.say("vote.ask", name=controller.name(poll.seat))), box("row", *buttons))
    )
