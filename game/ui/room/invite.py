"""The three ways in: the QR code, the short code and the link."""

from functools import partial

from game.ui.core.frame import Notice
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html, join
from game.ui.core.pen import Pen
from game.ui.room.controller import RoomController
from game.ui.room.pairing_buttons import invitation
from game.ui.widgets.choices import switch
from game.ui.widgets.qr import qr_code


def invite_panel(pen: Pen, controller: RoomController) -> Html:
    return invitation(pen, controller, _by_relay(pen, controller))


def _by_relay(pen: Pen, controller: RoomController) -> Html:
    choices = controller.room.choices
    if choices.locked:
        return html('<p class="aside">{words}</p>', words=pen.say("invite.locked"))
    copy = pen.button(
        "copy-invite", pen.say("invite.copy"), partial(_copy, controller), picture=Icon.LINK
    )
    if choices.code_hidden:
        return join((html('<p class="aside">{words}</p>', words=pen.say("invite.hidden")), copy))
    site = controller.shell.device.site_url().partition("://")[2].rstrip("/")
    return html(
        '<div class="invite">{qr}<div><p class="aside">{how}</p>{code}{copy}</div></div>',
        qr=qr_code(pen, controller.shell, controller.invite, pen.text("invite.qr")),
        how=pen.say("invite.how", site=site),
        code=room_code(controller),
        copy=copy,
    )


def room_code(controller: RoomController) -> Html:
    return html(
        '<b class="code" data-code="{code}" translate="no">{code}</b>', code=controller.code
    )


def door_switches(pen: Pen, controller: RoomController) -> Html:
    if not controller.hosting:
        return NOTHING
    switches = (
        switch(pen, key, partial(controller.choose, **{key: not on}), on=on)
        for key, on in (
            ("locked", controller.room.choices.locked),
            ("code_hidden", controller.room.choices.code_hidden),
        )
    )
    return box("setup-options", *switches)


def _copy(controller: RoomController) -> None:
    link = controller.invite

    def report(copied: bool) -> None:
        controller.shell.notify(
            Notice("invite.copied") if copied else Notice("invite.link", {"link": link})
        )

    controller.shell.device.copy(link, report)
