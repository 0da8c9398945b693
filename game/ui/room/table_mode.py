"""What a room adds to the table's screens."""

from functools import partial

from game.session.options import TalkMode
from game.session.room_messages import ToLobby
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, join
from game.ui.core.pen import Pen
from game.ui.decks.choosing import keep_button
from game.ui.room.controller import RoomController
from game.ui.room.door_strip import DoorStrip
from game.ui.room.exits import exit_buttons
from game.ui.room.guest_cards import keep_tonight
from game.ui.room.invite import door_switches, invite_corner, invite_panel
from game.ui.room.lobby import talk_choices, timer_choices
from game.ui.room.moderating import lines_button
from game.ui.room.voice_chat import VoiceChat
from game.ui.table.abilities import OWN_DEVICE
from game.ui.table.audience import Audience
from game.ui.table.controller import TableMode
from game.ui.table.roster import Roster
from game.ui.widgets.choices import switch


class RoomMode(TableMode):
    abilities = OWN_DEVICE

    def __init__(
        self, controller: RoomController, roster: Roster, door: DoorStrip, voice: VoiceChat
    ) -> None:
        self._controller, self._roster, self._door, self._voice = controller, roster, door, voice

    def roster(self) -> Roster:
        return self._roster

    def set_up_again(self) -> None:
        self._controller.send(ToLobby())

    def menu_buttons(self, pen: Pen, audience: Audience) -> Html:
        invite = pen.button("invite", pen.say("invite.title"), self._open_invite, picture=Icon.LINK)
        controller, dealt = self._controller, self._controller.session.deck
        chosen = controller.room.choices.deck
        keep = keep_button(pen, controller.shell, dealt, chosen) if dealt else NOTHING
        tonight = keep_tonight(pen, controller)
        talk = self._voice.settings_button(pen), lines_button(pen, audience)
        return join((invite, *talk, keep, tonight, *exit_buttons(pen, controller)))

    def menu_settings(self, pen: Pen) -> Html:
        controller, shell = self._controller, self._controller.shell
        looks, bots = shell.settings.looks_wait, controller.room.choices.bots_wait
        room, loud = controller.room, shell.settings.every_sound
        switches = box(
            "setup-options",
            switch(pen, "every_sound", partial(shell.remember, every_sound=not loud), on=loud)
            if room.choices.talk is TalkMode.ALOUD and room.loudspeaker != controller.me
            else NOTHING,
            switch(pen, "looks_wait", partial(shell.remember, looks_wait=not looks), on=looks)
            if controller.seated
            else NOTHING,
            switch(pen, "bots_wait", partial(controller.choose, bots_wait=not bots), on=bots)
            if controller.manages and controller.session.client.table.bots
            else NOTHING,
        )
        return join((talk_choices(pen, controller), timer_choices(pen, controller), switches))

    def corner(self, pen: Pen) -> Html:
        invite = invite_corner(pen, self._controller, self._open_invite)
        return join((invite, self._voice.control(pen)))

    def _open_invite(self) -> None:
        self._controller.shell.open(self._invite)

    def _invite(self, pen: Pen) -> Sheet:
        controller = self._controller
        # Whoever types the code knocks while this sheet covers the banner.
        knock = self._door.draw(pen, prefix="sheet-")
        parts = (knock, invite_panel(pen, controller), door_switches(pen, controller))
        return Sheet(pen.say("invite.title"), *parts)
