"""The host's screen. Its code and its camera are both live, so a queue of guests needs no tap."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.session.messages import AddPlayer
from game.session.pairing.failures import PairingFailure
from game.session.pairing.manual import Offers
from game.session.room import NO_ROOM, Room
from game.session.rooms.session import RoomSession
from game.ui.core.frame import Screen
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, box, html, isolated, join, tag
from game.ui.core.pen import Pen, Tap
from game.ui.core.ports.pairing import Camera
from game.ui.core.shell import Page, Shell
from game.ui.pairing import parts
from game.ui.pairing.drawings import HOST_STEPS, steps
from game.ui.pairing.invites import offer_link
from game.ui.pairing.preparing import open_preparations
from game.ui.pairing.scanner import Scanner
from game.ui.widgets.name_form import NameForm
from game.ui.widgets.people import avatar_icon


@dataclass
class OfferPage(Page):
    shell: Shell
    session: RoomSession
    invite: Callable[[], str]
    offers: Offers
    scanner: Scanner
    back: Tap
    fold: Callable[[], object]
    _camera: Camera | None = None

    def catch_up(self) -> None:
        self.scanner.catch_up()
        before, self._camera = self._camera, self.scanner.camera
        # Once it may use the camera, a browser offers its real addresses, which link more surely.
        if self._camera is Camera.ON and before is not Camera.ON:
            self.offers.renew()
        if self._camera is not Camera.ASKING:
            self.offers.keep_one_ready(self.shell.device.now())

    def redraw_key(self) -> object:
        return self.offers.code, self.scanner.camera, self._failure(), self._status()

    def draw(self, pen: Pen) -> Screen:
        link, failure = self._link(), self._failure()
        waiting = "pair.camera.first" if self._camera is Camera.ASKING else "pair.no_code"
        no_app = pen.button("pair-no-app", pen.say("pair.no_app"), self._no_app, picture=Icon.PHONE)
        one_device = pen.button("pair-fold", pen.say("exit.fold.yes"), self.fold)
        hopeless = failure in (PairingFailure.ISOLATED, PairingFailure.NO_ADDRESS)
        return parts.screen(
            pen,
            "offer",
            self.back,
            steps(pen, "host", HOST_STEPS, None),
            join((parts.shown_code(pen, self.shell, link, waiting), self.scanner.draw(pen))),
            parts.status(pen, self._status(), failure),
            _people(pen, self._room),
            NOTHING if self.scanner.filming else self._text_buttons(pen, link),
            box(
                "row",
                self.scanner.switch(pen),
                one_device if hopeless and self.session.foldable else no_app,
            ),
        )

    @property
    def _room(self) -> Room:
        return self.session.room or NO_ROOM

    def _link(self) -> str | None:
        return self.offers.code and offer_link(self.invite(), self.offers.code)

    def _failure(self) -> PairingFailure | None:
        return self.scanner.failure or self.offers.failure(self.shell.device.now())

    def _status(self) -> str:
        if (taken := self.offers.taken) is None:
            return "pair.offer.how"
        return "pair.offer.linking" if taken.opened is None else "pair.offer.linked"

    def _text_buttons(self, pen: Pen, link: str | None) -> Html:
        copy = parts.copy_button(pen, self.shell, "pair-copy", link, "pair.copy")
        renew = pen.button(
            "pair-renew", pen.say("pair.renew"), self.offers.renew, picture=Icon.REFRESH
        )
        return box("row", copy, renew)

    def _no_app(self) -> None:
        form = NameForm(self.shell, self.session, self._seat)
        open_preparations(self.shell, partial(form.draw, label_key="roster.friend"))

    def _seat(self, name: str) -> None:
        self.shell.close()
        self.session.send(AddPlayer(name, 0), self.shell.device.now())


def _people(pen: Pen, room: Room) -> Html:
    players = ((m.device, m.name, avatar_icon(m.avatar)) for m in room.members)
    watchers = ((w.device, w.name or pen.text("roster.screen"), Icon.TV) for w in room.watchers)
    away = tag("small", pen.say("roster.away"))
    faces = (
        tag("li", icon(picture), isolated(name), away if device in room.away else NOTHING)
        for device, name, picture in reversed((*players, *watchers))
    )
    template = '<ul class="pair-company" tabindex="0" aria-label="{label}">{faces}</ul>'
    return html(template, label=pen.text("company.title"), faces=join(faces))
