"""Rebuilding a room from what its guests last saw, when its host is gone."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from game.model.events import Event, Joined, Undone
from game.model.players import Seat
from game.model.view import Hand
from game.rules.redealing import restore
from game.rules.seating import arrival
from game.session.codec import Malformed
from game.session.game import Game
from game.session.messages import DeviceId, Update
from game.session.rooms.protocol import Cards, Report
from game.session.rooms.room import Room
from game.session.soundness import check_state, check_table

GATHER_SECONDS = 8
# Further ahead than any honest guest could be; it would only use up the numbers.
MAX_LEAD = 1_000_000


@dataclass
class Succession:
    """`own` is the successor's report, which alone has the whole log."""

    device: DeviceId
    own: Report
    cards: Cards | None
    seed: str
    ends: float
    reports: dict[DeviceId, Report] = field(default_factory=dict)

    def complete(self, now: float) -> bool:
        room = self.own.room
        expected = set(room.seated) - room.overdue - {room.host, self.device}
        return now >= self.ends or expected <= set(self.reports)

    def rebuild(self) -> tuple[Room, Game | None, int]:
        """The newest room and game that hold together, and their revision."""
        reports = {**self.reports, self.device: self.own}.items()
        newest_first = sorted(
            reports, key=lambda r: (r[1].epoch, r[1].revision, r[0] == self.device)
        )[::-1]
        for _, report in newest_first:
            with suppress(Malformed):
                game = self._game(report, newest_first)
                return replace(report.room, host=self.device), game, report.revision
        return replace(self.own.room, host=self.device), None, self.own.revision

    def _game(self, newest: Report, reports: list[tuple[DeviceId, Report]]) -> Game | None:
        room, update, cards = newest.room, newest.update, self.cards
        plausible = newest.revision < self.own.revision + MAX_LEAD and self.device in room.devices
        if not plausible or not room.within_limits():
            raise Malformed("room")
        if update is None:
            return None
        if cards is None or newest.deck != cards.fingerprint:
            raise Malformed("deck")
        check_table(update.table)
        state = restore(cards.deck, update.table, _hands(room, reports), self.seed)
        check_state(state)
        return Game(state, self._log(room, update), room.choices.first_round)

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
