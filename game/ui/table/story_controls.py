"""The controls that bots bring: telling a bot Overlord a story, voting on one, and hurrying."""

from functools import partial

from game.model.players import Seat
from game.session.messages import SayAloud, Vote
from game.session.storytelling import Poll, open_poll, story_owed, voters
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html, join
from game.ui.core.pen import Pen
from game.ui.table.controller import Control
from game.ui.table.speech import speech_form, starter_button


def hearing(pen: Pen, control: Control) -> Html:
    """Nothing, unless the table is waiting for a story or a vote."""
    table, log = control.table, control.guest.log
    if poll := open_poll(table, log):
        return _ballot(pen, control, poll)
    if (seat := story_owed(table, log)) is None:
        return NOTHING
    if seat not in control.guest.seats:
        return _caption(pen.say("hearing.waiting", name=control.name(seat)))
    return join((speech_form(pen, control, seat, "story-text"), _aloud(pen, control, seat)))


def hurry_button(pen: Pen, control: Control) -> Html:
    if not control.waiting_for_bots:
        return NOTHING
    words = pen.say("hearing.hurry")
    return pen.button(
        pen.stepper("hurry"), words, control.hurry, "button gold", picture=Icon.HURRY, play=True
    )


def _aloud(pen: Pen, control: Control, seat: Seat) -> Html:
    said = partial(control.send, SayAloud(seat))
    call = partial(control.send, SayAloud(seat, vote=True))
    return box(
        "row",
        pen.button("aloud", pen.say("hearing.aloud"), said, picture=Icon.VOICE, play=True),
        pen.button("call-vote", pen.say("hearing.vote"), call, picture=Icon.AYE, play=True)
        if voters(control.table, seat)
        else NOTHING,
        starter_button(pen, control, seat),
    )


def _ballot(pen: Pen, control: Control, poll: Poll) -> Html:
    if not set(poll.waiting) & set(control.guest.seats):
        close = pen.button("hurry", pen.say("vote.close"), control.hurry, play=True)
        return join((_caption(pen.say("vote.waiting", count=len(poll.waiting))), close))
    buttons = (
        pen.button(
            key,
            pen.say(f"vote.{key}"),
            partial(control.send, Vote(aye)),
            "button gold",
            picture=Icon.AYE if aye else Icon.NO_MERCY,
            play=True,
        )
        for key, aye in (("aye", True), ("no", False))
    )
    return join((_caption(pen.say("vote.ask", name=control.name(poll.seat))), box("row", *buttons)))


def _caption(words: Html) -> Html:
    return html('<p class="caption">{words}</p>', words=words)
