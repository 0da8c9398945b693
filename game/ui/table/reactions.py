"""How the court answers: laughs, gasps, boos, thumbs and heckles."""

from functools import partial

from game.model.players import Seat
from game.session.messages import Say
from game.session.signals import Heckle, Reaction, Thumb
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, box, html, isolated, join, tag
from game.ui.core.pen import Pen, TextField, field_error
from game.ui.table.audience import Audience
from game.ui.widgets.layout import caption
from game.ui.widgets.people import avatar_icon

_FIELD = "speech"


def reaction_buttons(pen: Pen, audience: Audience, *, worded: bool) -> Html:
    def button(reaction: Reaction) -> Html:
        picture, words = Icon[reaction.name], pen.text(f"react.{reaction}")
        return pen.button(
            f"react-{reaction}",
            words if worded else icon(picture),
            partial(audience.react, reaction),
            f"{'button' if worded else 'tool'} {reaction}",
            picture=picture if worded else None,
            label=None if worded else words,
            react=reaction,
        )

    return join(map(button, Reaction))


def reaction_row(pen: Pen, audience: Audience) -> Html:
    if not audience.named:
        return NOTHING
    words, tap = pen.say("react.heckle"), partial(open_heckle, audience)
    heckle = pen.button("heckle", words, tap, picture=Icon.HECKLE)
    return box("row reactions", reaction_buttons(pen, audience, worded=True), heckle)


def heckles(pen: Pen, audience: Audience) -> Html:
    def render() -> Html:
        lines = ((tag("b", isolated(it.name)), " ", isolated(it.text)) for it in audience.heckles)
        return join(tag("div", *line, classes="heckle") for line in lines)

    return pen.region("heckles", render, "heckles")


def thumb_buttons(pen: Pen, audience: Audience, pleader: Seat) -> Html:
    given = audience.thumbs.get(audience.session.client.device)
    buttons = (
        pen.button(
            f"thumb-{way}",
            pen.say(f"thumb.{way}"),
            partial(audience.send, Thumb(pleader, up)),
            picture=Icon.AYE if up else Icon.NO_MERCY,
            pressed=given == Thumb(pleader, up),
        )
        for way, up in (("up", True), ("down", False))
    )
    return box("row", *buttons)


def thumb_count(pen: Pen, audience: Audience, pleader: Seat) -> Html:
    def render() -> Html:
        thumbs = [thumb.up for thumb in audience.thumbs.values() if thumb.seat == pleader]
        up, down = sum(thumbs), len(thumbs) - sum(thumbs)
        words = pen.say("thumb.count", up=up, down=down)
        return join((icon(Icon.AYE), words, icon(Icon.NO_MERCY))) if thumbs else NOTHING

    return html(
        '<div aria-live="polite">{count}</div>', count=pen.region("thumbs", render, "thumbs")
    )


def open_heckle(audience: Audience, mission_of: Seat | None = None) -> None:
    """With `mission_of`, it asks that Overlord for the mission."""
    audience.draft.refused = False
    audience.shell.open(partial(_heckle_sheet, audience, mission_of), focus=_FIELD)


def _heckle_sheet(audience: Audience, mission_of: Seat | None, pen: Pen) -> Sheet:
    """On a shared device there is a button for each name, so that none is ever guessed."""
    draft, me = audience.draft, audience.session.client.device
    members = [m for m in audience.room.members_on(me) if mission_of in (None, m.seat)]
    error, label = draft.error(pen), "speech.title" if mission_of is None else "mission.type"
    send = partial(_send, audience, members[0].seat if members else None)
    if len(members) > 1:
        title, button = pen.say("speech.title"), NOTHING
        on_enter = partial(setattr, audience.shell, "focus", f"say-{members[0].seat}")
        names = (
            pen.button(
                f"say-{member.seat}",
                isolated(member.name),
                partial(_send, audience, member.seat),
                "button gold",
                picture=avatar_icon(member.avatar),
                label=pen.text("speech.send_as", name=member.name),
            )
            for member in members
        )
        senders = join((caption(pen.say("speech.who")), box("targets", *names)))
    else:
        key = "speech.as" if mission_of is None else "mission.title"
        title, senders = pen.say(key, name=audience.room.name_of(me)), NOTHING
        button, on_enter = pen.button("say", pen.say("speech.send"), send, "button gold snug"), send
    typing = TextField(draft.form.set, on_enter, capitals=False)
    field = pen.field(_FIELD, draft.form.value, pen.text(label), typing, error)
    return Sheet(title, box("row", field, button), field_error(_FIELD, error), senders)


def _send(audience: Audience, seat: Seat | None) -> None:
    draft, session, shell = audience.draft, audience.session, audience.shell
    if not draft.may_send():
        return
    if seat is not None and session.client.playing:
        if session.send(Say(seat, draft.text), shell.device.now()):
            draft.sent()
            shell.close()
    elif audience.send(Heckle(draft.text, seat)):
        draft.form.discard()
        shell.close()
