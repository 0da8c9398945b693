"""The three ways in: the QR code, the short code and the link."""

from functools import partial

from game.ui.core.frame import Notice
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html, join, tag
from game.ui.core.pen import Pen, Tap
from game.ui.room.controller import RoomController
from game.ui.room.pairing_buttons import invitation
from game.ui.widgets.choices import switch
from game.ui.widgets.confirm import confirm
from game.ui.widgets.layout import aside
from game.ui.widgets.qr import qr_code


def invite_panel(pen: Pen, controller: RoomController) -> Html:
    return invitation(pen, controller, _by_relay(pen, controller))


def _by_relay(pen: Pen, controller: RoomController) -> Html:
    choices = controller.room.choices
    if choices.locked:
        return aside(pen.say("invite.locked"))
    link = controller.invite_link
    refused = Notice("invite.uncopied" if choices.code_hidden else "invite.link", {"link": link})
    on_tap = partial(controller.shell.copy, link, Notice("invite.copied"), refused)
    copy = pen.button("copy-invite", pen.say("invite.copy"), on_tap, picture=Icon.LINK)
    if choices.code_hidden:
        return join((aside(pen.say("invite.hidden")), copy))
    qr = qr_code(pen, controller.shell, link, pen.text("invite.qr"))
    how = aside(pen.say("invite.how", site=_site(controller)))
    return box("invite", qr, tag("div", how, room_code(controller), copy))


def invite_corner(pen: Pen, controller: RoomController, on_tap: Tap) -> Html:
    """A screen that everyone can see shows the way in."""
    choices, wide = controller.room.choices, controller.shell.device.wide()
    private = bool(controller.room.name_of(controller.me)) and not wide
    if private or choices.locked or choices.code_hidden or controller.pairing.only_way_in:
        return NOTHING
    how = tag("small", _site(controller) if wide else pen.say("invite.corner"))
    button = pen.button("corner", join((how, room_code(controller))), on_tap, "corner")
    if not wide or controller.shell.device.library("segno") != "ready":
        return button
    qr = qr_code(pen, controller.shell, controller.invite_link, pen.text("invite.qr"))
    return join((button, qr))


def _site(controller: RoomController) -> str:
    return controller.shell.device.site_url().partition("://")[2].rstrip("/")


def room_code(controller: RoomController) -> Html:
    return html(
        '<b class="code" data-code="{code}" translate="no">{code}</b>', code=controller.code
    )


def door_switches(pen: Pen, controller: RoomController) -> Html:
    if not controller.manages:
        return NOTHING

    def door_switch(key: str) -> Html:
        on = getattr(controller.room.choices, key)
        flip = partial(controller.choose, **{key: not on})
        return switch(pen, key, ask("reveal", flip) if on and key == "code_hidden" else flip, on=on)

    def ask(question: str, on_yes: Tap) -> Tap:
        return partial(confirm, controller.shell, question, on_yes, stay=True)

    renew = ask("new_link", controller.issue_new_link)
    new_link = pen.button("new-link", pen.say("new_link.yes"), renew, picture=Icon.REFRESH)
    return box("setup-options", *map(door_switch, ("strangers", "locked", "code_hidden")), new_link)
