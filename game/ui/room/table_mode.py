"""What a room adds to the table's screens."""

from functools import partial

from game.session.room_messages import ToLobby
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html, join
from game.ui.core.pen import Pen
from game.ui.decks.choosing import keep_button
from game.ui.room.banners import caller_strip
from game.ui.room.controller import Desk
from game.ui.room.exits import exit_buttons
from game.ui.room.invite import door_switches, invite_panel, room_code
from game.ui.room.lobby import timer_choices
from game.ui.table.abilities import OWN_DEVICE
from game.ui.table.controller import Control
from game.ui.table.roster import Roster
from game.ui.widgets.choices import switch


class RoomVenue:
    abilities = OWN_DEVICE

    def __init__(self, desk: Desk, roster: Roster) -> None:
        self._desk = desk
        self._roster = roster

    def roster(self) -> Roster:
        return self._roster

    def set_up_again(self, control: Control) -> None:
        self._desk.send(ToLobby())

    def menu_buttons(self, pen: Pen) -> Html:
        invite = pen.button("invite", pen.say("invite.title"), self._open_invite, picture=Icon.LINK)
        desk, cards = self._desk, self._desk.sitting.guest.cards
        keep = (
            keep_button(pen, desk.shell, cards.deck, desk.room.choices.deck) if cards else NOTHING
        )
        return join((invite, keep, exit_buttons(pen, desk)))

    def menu_settings(self, pen: Pen) -> Html:
        desk, shell = self._desk, self._desk.shell
        looks, bots = shell.settings.looks_wait, desk.room.choices.bots_wait
        switches = box(
            "setup-options",
            switch(pen, "looks_wait", partial(shell.remember, looks_wait=not looks), on=looks)
            if desk.seated
            else NOTHING,
            switch(pen, "bots_wait", partial(desk.choose, bots_wait=not bots), on=bots)
            if desk.hosting and desk.sitting.guest.table.bots
            else NOTHING,
        )
        return join((timer_choices(pen, desk), switches))

    def corner(self, pen: Pen) -> Html:
        """A screen that everyone can see shows the way in."""
        desk, choices = self._desk, self._desk.room.choices
        if desk.seated or choices.locked or choices.code_hidden or desk.pairer.only_way_in:
            return NOTHING
        words = html(
            "<small>{how}</small>{code}", how=pen.say("invite.corner"), code=room_code(desk)
        )
        return pen.button("corner", words, self._open_invite, "corner")

    def _open_invite(self) -> None:
        self._desk.shell.open(self._invite)

    def _invite(self, pen: Pen) -> Sheet:
        desk = self._desk
        # Whoever types the code knocks while this sheet covers the banner.
        knock = caller_strip(pen, desk, prefix="sheet-")
        parts = (knock, invite_panel(pen, desk), door_switches(pen, desk))
        return Sheet(pen.say("invite.title"), join(parts))
