"""The three ways in: the QR code, the short code and the link."""

from functools import partial

from game.ui.core.frame import Notice
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html, join
from game.ui.core.pen import Pen
from game.ui.room.controller import Desk
from game.ui.room.pairing_buttons import invitation
from game.ui.widgets.choices import switch
from game.ui.widgets.qr import qr_code


def invite_panel(pen: Pen, desk: Desk) -> Html:
    return invitation(pen, desk, _by_relay(pen, desk))


def _by_relay(pen: Pen, desk: Desk) -> Html:
    choices = desk.room.choices
    if choices.locked:
        return html('<p class="aside">{words}</p>', words=pen.say("invite.locked"))
    copy = pen.button(
        "copy-invite", pen.say("invite.copy"), partial(_copy, desk), picture=Icon.LINK
    )
    if choices.code_hidden:
        return join((html('<p class="aside">{words}</p>', words=pen.say("invite.hidden")), copy))
    site = desk.shell.device.site_url().partition("://")[2].rstrip("/")
    return html(
        '<div class="invite">{qr}<div><p class="aside">{how}</p>{code}{copy}</div></div>',
        qr=qr_code(pen, desk.shell, desk.invite, pen.text("invite.qr")),
        how=pen.say("invite.how", site=site),
        code=room_code(desk),
        copy=copy,
    )


def room_code(desk: Desk) -> Html:
    return html('<b class="code" data-code="{code}" translate="no">{code}</b>', code=desk.code)


def door_switches(pen: Pen, desk: Desk) -> Html:
    if not desk.hosting:
        return NOTHING
    switches = (
        switch(pen, key, partial(desk.choose, **{key: not on}), on=on)
        for key, on in (
            ("locked", desk.room.choices.locked),
            ("code_hidden", desk.room.choices.code_hidden),
        )
    )
    return box("setup-options", *switches)


def _copy(desk: Desk) -> None:
    link = desk.invite

    def report(copied: bool) -> None:
        desk.shell.notify(
            Notice("invite.copied") if copied else Notice("invite.link", {"link": link})
        )

    desk.shell.device.copy(link, report)
