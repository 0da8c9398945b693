"""What one device knows of its room and its game. It may hold one seat, several or none."""

from game.model.events import Event, Joined, Upheld
from game.model.faults import Fault
from game.model.players import Seat
from game.model.table import Table
from game.model.view import Hand, View
from game.session.messages import Countdown, DeviceId, Update
from game.session.room import Room
from game.session.room_messages import RoomUpdate
from game.session.signals import Relayed
from game.session.storytelling import writers


class Client:
    writers: tuple[Seat, ...]  # who owes a typed story

    def __init__(self, device: DeviceId) -> None:
        self.device = device
        self.room: Room | None = None
        self.revision = 0
        self.refusals: list[Fault] = []  # that the screen has yet to tell of
        self.signals: list[Relayed] = []  # from other devices, likewise
        self._unshown: list[Event] = []
        self.forget_game()

    @property
    def playing(self) -> bool:
        return self._latest is not None

    @property
    def latest(self) -> Update:
        if self._latest is None:
            raise LookupError("the room is in its lobby")
        return self._latest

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

    def accept(self, room_update: RoomUpdate, now: float) -> None:
        self.room, self.revision = room_update.room, room_update.revision
        update = room_update.update
        if update is None or not update.log_start:
            self.forget_game()
        if update is None:
            self._unshown = []
            return
        self._extend(update, now)
        self.writers = writers(room_update.room, update.table, self.story)
        if room_update.follows is not None:
            self._unshown += update.events

    def take_events(self) -> list[Event]:
        """What has happened since the screen last asked. A log that came whole is no news."""
        events, self._unshown = self._unshown, []
        return events

    def take_refusals(self) -> list[Fault]:
        refusals, self.refusals = self.refusals, []
        return refusals

    def take_signals(self) -> list[Relayed]:
        signals, self.signals = self.signals, []
        return signals

    def forget_game(self) -> None:
        self.writers = ()
        self.log: list[Event] = []
        self.people: dict[Seat, Joined] = {}  # leavers too, since the log still names them
        self.countdown: Countdown | None = None
        self.countdown_ends = 0.0
        self._latest: Update | None = None
        self._upheld = Upheld()

    def _extend(self, update: Update, now: float) -> None:
        self._latest = update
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
