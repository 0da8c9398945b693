"""Rebuilding a room from what its guests last saw, when its host is gone."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from game.model.cards import Deck
from game.model.events import Event, Joined, Undone
from game.model.phases import Verdict
from game.model.players import Seat
from game.model.view import Hand
from game.rules.redealing import restore
from game.rules.seating import arrival
from game.session.codec import Malformed
from game.session.game import Game
from game.session.messages import DeviceId, Update
from game.session.room import Room
from game.session.rooms.protocol import Report
from game.session.validation import check_state, check_table

GATHER_SECONDS = 8
# Further ahead than any honest guest could be; it would only use up the numbers.
MAX_LEAD = 1_000_000


@dataclass
class Succession:
    """`own` is the successor's report, which alone has the whole log."""

    device: DeviceId
    own: Report
    decks: Mapping[str, Deck]  # all that the successor has, by fingerprint
    seed: str
    ends: float
    reports: dict[DeviceId, Report] = field(default_factory=dict)
    bequeathed: Mapping[Seat, Hand] = field(default_factory=dict)

    def knows(self, device: DeviceId) -> bool:
        return any(device in report.room.devices for _, report in self._credible())

    def complete(self, now: float) -> bool:
        room = self._credible()[0][1].room
        expected = set(room.seated) - room.overdue - {room.host, self.device}
        return now >= self.ends or expected <= set(self.reports)

    def lacks_the_deck(self) -> bool:
        """The others have moved on to a game with the old host's own cards."""
        deck = self._credible()[0][1].deck
        return bool(deck) and deck not in self.decks

    def rebuild(self) -> tuple[Room, Game | None, int]:
        """The newest room and game that hold together, and their revision."""
        for _, report in self._credible():
            with suppress(Malformed):
                return self._hosted(report.room), self._game(report), report.revision
        return self._hosted(self.own.room), None, self.own.revision

    def _hosted(self, room: Room) -> Room:
        """The owner stays the owner, unless they have left."""
        owners = (self.own.room.owner, room.owner, room.host)
        owner = next((device for device in owners if device in room.devices), self.device)
        return replace(room, host=self.device, owner=owner)

    def _newest_first(self) -> list[tuple[DeviceId, Report]]:
        reports = {**self.reports, self.device: self.own}.items()
        return sorted(reports, key=lambda r: (-r[1].epoch, -r[1].revision, r[0] != self.device))

    def _credible(self) -> list[tuple[DeviceId, Report]]:
        return [(d, r) for d, r in self._newest_first() if d == self.device or self._believes(d, r)]

    def _believes(self, sender: DeviceId, report: Report) -> bool:
        """Nobody's word is taken for a seat that somebody else says is theirs."""
        room = report.room
        others = (entry for entry in self._newest_first() if entry[0] != sender)
        disputed = {member.seat for d, other in others for member in other.room.members_on(d)}
        grabs = any(member.seat in disputed for member in room.members_on(sender))
        plausible = report.revision < self.own.revision + MAX_LEAD and self.device in room.devices
        # A spectator may have seen the latest move, but has no say in who holds what.
        own = self.own.room
        onlooker = sender in own.devices and sender not in own.heirs
        meddles = onlooker and (_powers(room) != _powers(own))
        return plausible and room.within_limits() and not grabs and not meddles

    def _game(self, newest: Report) -> Game | None:
        room, update = newest.room, newest.update
        if not newest.deck:
            return None
        if update is None or newest.deck not in self.decks:
            raise Malformed("deck")
        table = update.table
        check_table(table)
        all_seated = all(room.member(player.seat) for player in table.everyone)
        if not (all_seated or isinstance(table.phase, Verdict)):
            raise Malformed("seats")
        hands = self.bequeathed or _hands(room, self._newest_first())
        state = restore(self.decks[newest.deck], table, hands, self.seed)
        check_state(state)
        return Game(state, self._log(room, update))

    def _log(self, room: Room, update: Update) -> list[Event]:
        same_game = self.own.update and room.games == self.own.room.games
        known = self.own.update.events if self.own.update and same_game else ()
        if update.log_start <= len(known):
            log = [*known[: update.log_start], *update.events]
        else:  # a stretch is missing, so positions in the log no longer hold
            log = [event for event in (*known, *update.events) if not isinstance(event, Undone)]
        joined = {event.seat for event in log if isinstance(event, Joined)}
        return log + [arrival(p) for p in update.table.everyone if p.seat not in joined]


def _hands(room: Room, reports: list[tuple[DeviceId, Report]]) -> dict[Seat, Hand]:
    """Each device speaks for its own seats only. Newer reports come first."""
    return {
        member.seat: report.update.hands[member.seat]
        for device, report in reports
        for member in room.members_on(device)
        if report.update and report.room.games == room.games and member.seat in report.update.hands
    }


def _powers(room: Room) -> object:
    return room.members, room.heirs, room.remote, room.banned, room.muted, room.choices, room.ticket
