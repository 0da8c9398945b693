"""Who is in the room, and what this device may do about each of them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from game.model.players import Seat
from game.session.messages import AddBot, AddPlayer, DeviceId, RemovePlayer, StandIn, TakeBack
from game.session.room import NO_ROOM, Member, Room, Watcher
from game.session.room_messages import Choose, GiveSeat, MoveUp, NextAvatar, RoomRequest
from game.session.session import Session
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, box, isolated, join, tag
from game.ui.core.pen import Pen, Tap
from game.ui.core.shell import Shell
from game.ui.table.abilities import Abilities
from game.ui.table.latecomers import place_button
from game.ui.widgets.choices import crown_button
from game.ui.widgets.confirm import confirm
from game.ui.widgets.name_form import NameForm
from game.ui.widgets.people import person_row, portrait


class DeviceActions:
    """What a room adds to a player's options. One shared device has no others to act on."""

    def draw(self, pen: Pen, device: DeviceId, seat: Seat | None, name: str) -> Html:
        return NOTHING

    def expel(self, device: DeviceId, name: str) -> None:
        raise NotImplementedError


class Roster:
    def __init__(
        self, shell: Shell, session: Session, can: Abilities, actions: DeviceActions | None = None
    ) -> None:
        self._actions = actions or DeviceActions()
        self._shell, self._session, self._can = shell, session, can
        self._me = session.client.device
        self._form = NameForm(shell, session, lambda name: self._send(AddPlayer(name, 0)))

    def draw(self, pen: Pen, facts: Mapping[Seat, str]) -> Html:
        """`facts` says how each seat stands in the game, if there is one."""
        room, manages, movable = self._room, self._session.manages, self._can.move_seats
        members = (
            join((self._member(pen, member, facts.get(member.seat)), self._place_row(pen, member)))
            for member in room.members
        )
        present = (w for w in room.watchers if movable and w.device not in room.overdue)
        watchers = (self._watcher(pen, watcher) for watcher in present)
        rows = tag("ol", *members, *watchers, classes="people members" if movable else "people")
        whose = "roster.friend" if self._me in room.seated else "entry.your_name"
        form = self._form.draw(pen, whose if movable else "company.name")
        if not manages:
            return rows if room.choices.locked or room.choices.strangers else join((rows, form))
        add_bot = partial(self._send, AddBot())
        bot = pen.button(pen.stepper("add-bot"), pen.say("bot.add"), add_bot, picture=Icon.BOT)
        return join((rows, form, bot))

    @property
    def _room(self) -> Room:
        return self._session.client.room or NO_ROOM

    @property
    def _lobby(self) -> bool:
        return not self._session.client.playing

    def _member(self, pen: Pen, member: Member, fact: str | None) -> Html:
        if self._lobby and not self._session.manages and self._room.choices.overlord == member.seat:
            fact = pen.text("roster.overlord")
        notes = [*self._notes(pen, member), *filter(None, [fact])]
        tools = self._menu(pen, member) if self._can.move_seats else self._shortcuts(pen, member)
        return person_row(member.seat, self._face(pen, member), member.name, notes, tools)

    def _place_row(self, pen: Pen, member: Member) -> Html:
        if not (self._session.manages or member.device == self._me):
            return NOTHING
        button = place_button(pen, self._shell, self._session, member.seat)
        return button and tag("li", button, classes="row")

    def _face(self, pen: Pen, member: Member) -> Html:
        seat = member.seat
        if not self._can.move_seats:
            return portrait(member.avatar, overlord=seat == self._session.client.table.overlord)
        face = portrait(member.avatar, bot=bool(member.bot))
        if not (self._lobby and (self._session.manages or member.device == self._me)):
            return face
        change = partial(self._send, NextAvatar(seat))
        label = pen.text("roster.avatar", name=member.name)
        return pen.button(pen.stepper(f"avatar-{seat}"), face, change, "bare", label=label)

    def _shortcuts(self, pen: Pen, member: Member) -> Html:
        """With no other device to give a seat to, all that can be done with it fits in its row."""
        seat, name = member.seat, member.name

        def button(control: str, key: str, picture: str, on_tap: Tap) -> Html:
            label = pen.text("company.action", action=pen.text(key), name=name)
            return pen.button(control, pen.text(key), on_tap, picture=picture, label=label)

        swap = (
            ("company.to_person", Icon.PLAYERS, partial(self._send, TakeBack(seat)))
            if member.bot
            else ("company.to_bot", Icon.BOT, self._ask("stand_in", StandIn(seat), name, stay=True))
        )
        remove = self._ask("unseat_here", RemovePlayer(seat), name, stay=True)
        leave = button(f"leave-{seat}", "unseat.yes", Icon.LEAVE, remove)
        return box("row stacked", button(f"stand-in-{seat}", *swap), leave)

    def _menu(self, pen: Pen, member: Member) -> Html:
        manages, label = self._session.manages, pen.text("roster.more", name=member.name)
        if not (manages or self._room.may_unseat(self._me, member)):
            return NOTHING
        options = partial(self._shell.open, partial(self._seat_sheet, member.seat))
        order = self._order(pen, member) if self._lobby and manages else NOTHING
        return join((order, pen.tool(f"more-{member.seat}", Icon.MORE, label, options)))

    def _order(self, pen: Pen, member: Member) -> Html:
        seat, name, choices = member.seat, member.name, self._room.choices

        def choose(overlord: Seat | None) -> None:
            self._send(Choose(replace(choices, overlord=overlord)))

        label = pen.text("event.crowned", seat=name)
        crown = crown_button(pen, seat, label, choose, crowned=choices.overlord == seat)
        move_up = partial(self._send, MoveUp(seat))
        up = pen.tool(f"up-{seat}", Icon.ARROW, pen.text("roster.up", name=name), move_up)
        return join((crown, up))

    def _watcher(self, pen: Pen, watcher: Watcher) -> Html:
        name = watcher.name or pen.text("roster.screen")
        options = partial(self._shell.open, partial(self._watcher_sheet, watcher.device))
        label = pen.text("roster.more", name=name)
        face = tag("span", icon(Icon.SPECTATOR if watcher.name else Icon.TV), classes="portrait")
        notes = [pen.text("roster.watching"), *self._notes(pen, watcher)]
        tool = NOTHING
        if self._session.manages and (watcher.name or watcher.device != self._room.host):
            tool = pen.tool(f"more-{watcher.device}", Icon.MORE, label, options)
        return person_row(watcher.device, face, name, notes, tool)

    def _watcher_sheet(self, device: DeviceId, pen: Pen) -> Sheet | None:
        if device not in self._room.devices or not self._session.manages:
            return None
        name = self._room.name_of(device) or pen.text("roster.screen")
        actions = self._actions.draw(pen, device, None, name)
        return Sheet(isolated(name), self._expel_button(pen, device, name), actions)

    def _expel_button(self, pen: Pen, device: DeviceId, name: str) -> Html:
        if not self._session.manages or device in ("", self._me, self._room.host, self._room.owner):
            return NOTHING
        expel = partial(self._actions.expel, device, name)
        ask = partial(confirm, self._shell, "expel", expel, name=name)
        return pen.button("expel", pen.say("roster.expel", name=name), ask, "button red")

    def _notes(self, pen: Pen, who: Member | Watcher) -> list[str]:
        room, device = self._room, who.device
        if not (device and self._can.move_seats):
            return [pen.text("bot")] if self._lobby else []
        here, first = device == self._me, room.name_of(device)
        true = {
            "here": here,
            "with": not here and who.name != first,
            "host": who.name == first
            and device == room.host
            and not (here and device == room.owner),
            "owner": device == room.owner != room.host,
            "controls": device == room.remote,
            "deputy": device == room.deputy,
            "voice": room.is_heard(device),
            "listening": room.voice_of(device) is not None and not room.is_heard(device),
            "muted": device in room.muted,
            "away": device in room.away,
        }
        return [pen.text(f"roster.{note}", name=first) for note, holds in true.items() if holds]

    def _seat_sheet(self, seat: Seat, pen: Pen) -> Sheet | None:
        room, member = self._room, self._room.member(seat)
        if member is None:
            return None

        def ask(key: str, request: RoomRequest) -> Tap:
            return self._ask(key, request, member.name)

        present = (d for d in room.devices if d != member.device and d not in room.away)
        # Devices with no seat come first: one of them is probably this player's new phone.
        moves = (
            pen.button(
                f"give-{device}", self._move_words(pen, device), ask("give", GiveSeat(seat, device))
            )
            for device in sorted(present, key=lambda device: device in room.seated)
            if self._session.manages
        )
        unseat = ask("unseat_early" if self._lobby else "unseat", RemovePlayer(seat))
        remove = pen.button("unseat", pen.say("company.remove", name=member.name), unseat)
        stand_in = (
            pen.button("stand-in", pen.say("bot.take_over"), ask("stand_in", StandIn(seat)))
            if not (self._lobby or member.bot)
            else NOTHING
        )
        if targets := box("targets", *moves):
            targets = join((tag("p", pen.say("roster.give")), targets))
        actions = self._actions.draw(pen, member.device, seat, member.name)
        expel = self._expel_button(pen, member.device, member.name)
        return Sheet(isolated(member.name), expel, actions, targets, stand_in, remove)

    def _move_words(self, pen: Pen, device: str) -> Html:
        name = self._room.name_of(device)
        if device == self._me:
            return pen.say("roster.give_here")
        return isolated(name) if name else pen.say("roster.screen")

    def _ask(self, key: str, request: RoomRequest, name: str, *, stay: bool = False) -> Tap:
        send = partial(self._send, request)
        return partial(confirm, self._shell, key, send, name=name, stay=stay)

    def _send(self, request: RoomRequest) -> None:
        self._session.send(request, self._shell.device.now())
