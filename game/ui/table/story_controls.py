"""The controls that bots bring: telling a bot Overlord a story, voting on one, and hurrying."""

from functools import partial

from game.model.players import Seat
from game.session.messages import SayAloud, Vote
from game.session.storytelling import Poll, open_poll, story_owed, voters
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, join
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.table.speech import speech_form, starter_button
from game.ui.widgets.layout import caption


def hearing(pen: Pen, controller: TableController) -> Html:
    """Nothing, unless the table is waiting for a story or a vote."""
    table, log = controller.table, controller.client.log
    if poll := open_poll(table, log):
        return _ballot(pen, controller, poll)
    if (seat := story_owed(table, log)) is None:
        return NOTHING
    if seat not in controller.client.seats:
        return caption(pen.say("hearing.waiting", name=controller.name(seat)))
    return join((speech_form(pen, controller, seat, "story-text"), _aloud(pen, controller, seat)))


def hurry_button(pen: Pen, controller: TableController) -> Html:
    if not controller.waiting_for_bots:
        return NOTHING
    words = pen.say("hearing.hurry")
    return pen.button(
        pen.stepper("hurry"), words, controller.hurry, "button gold", picture=Icon.HURRY, play=True
    )


def _aloud(pen: Pen, controller: TableController, seat: Seat) -> Html:
    said = partial(controller.send, SayAloud(seat))
    call = partial(controller.send, SayAloud(seat, vote=True))
    return box(
        "row",
        pen.button("aloud", pen.say("hearing.aloud"), said, picture=Icon.VOICE, play=True),
        pen.button("call-vote", pen.say("hearing.vote"), call, picture=Icon.AYE, play=True)
        if voters(controller.table, seat)
        else NOTHING,
        starter_button(pen, controller, seat),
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
