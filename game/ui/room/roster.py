"""Who is in the room, and what this device may do about each of them."""

from functools import partial

from game.model.players import Seat
from game.session.messages import AddBot, AddPlayer, RemovePlayer, StandIn
from game.session.room import Member, Watcher
from game.session.room_messages import Expel, GiveSeat, MoveUp, NextAvatar, RoomRequest
from game.ui.confirm import confirm
from game.ui.frame import Sheet
from game.ui.icons import Icon, icon
from game.ui.markup import NOTHING, Html, box, html, isolated, join
from game.ui.name_form import NameForm
from game.ui.pen import Pen, Tap
from game.ui.people import person_row, portrait
from game.ui.room.desk import Desk


class Roster:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._form = NameForm(
            desk.shell,
            taken=lambda: [member.name for member in desk.room.members],
            on_name=lambda name: desk.send(AddPlayer(name, 0)),
        )

    def draw(self, pen: Pen, facts: dict[Seat, str] | None = None) -> Html:
        """`facts` says how each seat stands in the game. Without it, this is the lobby."""
        desk, room = self._desk, self._desk.room
        members = (self._member(pen, member, facts) for member in room.members)
        watchers = (self._watcher(pen, w) for w in room.watchers if w.device not in room.overdue)
        rows = html('<ol class="people members">{rows}</ol>', rows=join((*members, *watchers)))
        may_add = desk.hosting or not room.choices.locked
        form = self._form.draw(pen, "roster.friend" if desk.seated else "entry.your_name")
        add_bot = partial(desk.send, AddBot())
        bot = (
            pen.button(pen.stepper("add-bot"), pen.say("bot.add"), add_bot, picture=Icon.BOT)
            if desk.hosting
            else NOTHING
        )
        return join((rows, form if may_add else NOTHING, bot))

    def _member(self, pen: Pen, member: Member, facts: dict[Seat, str] | None) -> Html:
        desk, lobby = self._desk, facts is None
        mine = desk.hosting or member.device == desk.me
        face = portrait(member.avatar, bot=bool(member.bot))
        if lobby and mine:
            change = partial(desk.send, NextAvatar(member.seat))
            label = pen.text("roster.avatar", name=member.name)
            face = pen.button(
                pen.stepper(f"avatar-{member.seat}"), face, change, "bare", label=label
            )
        abandoned = member.device in desk.room.overdue and desk.seated
        options = partial(desk.shell.open, partial(self._seat_sheet, member.seat))
        more = pen.tool(
            f"more-{member.seat}", Icon.MORE, pen.text("roster.more", name=member.name), options
        )
        tools = (
            self._order(pen, member) if lobby and desk.hosting else NOTHING,
            more if mine or abandoned else NOTHING,
        )
        crowned = lobby and not desk.hosting and desk.room.choices.overlord == member.seat
        fact = pen.text("roster.overlord") if crowned else (facts or {}).get(member.seat)
        notes = [*self._notes(pen, member), *filter(None, [fact])]
        return person_row(face, member.name, notes, join(tools))

    def _order(self, pen: Pen, member: Member) -> Html:
        desk, seat = self._desk, member.seat
        crowned = desk.room.choices.overlord == seat
        crown = pen.button(
            f"crown-{seat}",
            icon(Icon.CROWN),
            partial(desk.choose, overlord=None if crowned else seat),
            "tool",
            label=pen.text("event.crowned", seat=member.name),
            pressed=crowned,
        )
        label = pen.text("roster.up", name=member.name)
        return join(
            (crown, pen.tool(f"up-{seat}", Icon.ARROW, label, partial(desk.send, MoveUp(seat))))
        )

    def _watcher(self, pen: Pen, watcher: Watcher) -> Html:
        desk, name = self._desk, watcher.name or pen.text("roster.screen")
        expel = partial(self._ask, "expel", Expel(watcher.device), name, stay=True)
        words = pen.text("expel.yes")
        label = pen.text("company.action", action=words, name=name)
        tool = pen.button(f"expel-{watcher.device}", words, expel, "button snug", label=label)
        face = html('<span class="portrait">{tv}</span>', tv=icon(Icon.TV))
        notes = [pen.text("roster.watching"), *self._notes(pen, watcher)]
        return person_row(
            face, name, notes, tool if desk.hosting and watcher.device != desk.me else NOTHING
        )

    def _notes(self, pen: Pen, who: Member | Watcher) -> list[str]:
        room, device = self._desk.room, who.device
        if not device:
            return [] if self._desk.sitting.guest.playing else [pen.text("bot")]
        here, first = device == self._desk.me, room.name_of(device)
        true = {
            "here": here,
            "with": not here and who.name != first,
            "host": not here and who.name == first and device == room.host,
            "away": device in room.away,
        }
        return [pen.text(f"roster.{note}", name=first) for note, holds in true.items() if holds]

    def _seat_sheet(self, seat: Seat, pen: Pen) -> Sheet | None:
        desk, member = self._desk, self._desk.room.member(seat)
        if member is None:
            return None

        def ask(key: str, request: RoomRequest) -> Tap:
            return partial(self._ask, key, request, member.name)

        present = (d for d in desk.room.devices if d != member.device and d not in desk.room.away)
        # Devices with no seat come first: one of them is probably this player's new phone.
        moves = (
            pen.button(
                f"give-{device}", self._move_words(pen, device), ask("give", GiveSeat(seat, device))
            )
            for device in sorted(present, key=lambda device: device in desk.room.seated)
            if desk.hosting
        )
        unseat = ask("unseat" if desk.sitting.guest.playing else "unseat_early", RemovePlayer(seat))
        remove = pen.button("unseat", pen.say("company.remove", name=member.name), unseat)
        ban = ask("expel", Expel(member.device))
        expel = pen.button("expel", pen.say("roster.expel", name=member.name), ban, "button red")
        stand_in = (
            pen.button("stand-in", pen.say("bot.take_over"), ask("stand_in", StandIn(seat)))
            if desk.sitting.guest.playing and not member.bot
            else NOTHING
        )
        may_expel = desk.hosting and member.device not in (desk.me, "")
        if targets := box("targets", *moves):
            targets = join((html("<p>{words}</p>", words=pen.say("roster.give")), targets))
        return Sheet(
            isolated(member.name), join((targets, stand_in, remove, expel if may_expel else ""))
        )

    def _move_words(self, pen: Pen, device: str) -> Html:
        name = self._desk.room.name_of(device)
        if device == self._desk.me:
            return pen.say("roster.give_here")
        return isolated(name) if name else pen.say("roster.screen")

    def _ask(self, key: str, request: RoomRequest, name: str, *, stay: bool = False) -> None:
        confirm(self._desk.shell, key, partial(self._desk.send, request), name=name, stay=stay)
