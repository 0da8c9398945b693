"""What one device knows about the game. It may hold one seat, several or none."""

from game.model.events import Event, Joined, Upheld
from game.model.players import Seat
from game.model.table import Table
from game.model.view import Hand, View
from game.session.messages import Countdown, Update


class Guest:
    def __init__(self, first: Update, now: float) -> None:
        self.latest = first
        self.log: list[Event] = []
        self.people: dict[Seat, Joined] = {}  # leavers too, since the log still names them
        self.countdown: Countdown | None = None
        self.countdown_ends = 0.0
        self._upheld = Upheld()
        self.receive(first, now)

    @property
    def table(self) -> Table:
        return self.latest.table

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self.latest.hands)

    @property
    def story(self) -> list[Event]:
        """The log, less what was undone."""
        return self._upheld.of(self.log)

    def view(self, seat: Seat) -> View:
        return View(self.table, seat, self.latest.hands.get(seat, Hand()))

    def receive(self, update: Update, now: float) -> None:
        self.latest = update
        if update.log_start < len(self.log):
            self._upheld = Upheld()
        self.log[update.log_start :] = update.events
        self.people |= {e.seat: e for e in update.events if isinstance(e, Joined)}
        self._follow(update.countdown, now)

    def _follow(self, countdown: Countdown | None, now: float) -> None:
        """A running countdown is kept as first heard, so that its bar does not jump."""
        if countdown and self.countdown and countdown.serial == self.countdown.serial:
            return
        self.countdown = countdown
        self.countdown_ends = now + countdown.left_ms / 1000 if countdown else 0.0
