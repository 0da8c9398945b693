"""Which signals are passed on, and when: in batches, at a limited rate, and after any move."""

from collections import Counter
from collections.abc import Collection
from math import inf

from game.model.players import Seat
from game.model.table import Shown, Table
from game.rules.floor import speaker
from game.session.messages import MAX_SPEECH_LENGTH, DeviceId
from game.session.room import Room
from game.session.signals import (
    BATCH_SECONDS,
    REACTION_GAP_SECONDS,
    TYPING_SECONDS,
    DeleteLine,
    Heckle,
    React,
    Relayed,
    Signal,
    Signals,
    Talking,
    Thumb,
    Typing,
    may_advise,
    may_react,
)

# A link may bring two together that were sent further apart.
_LEAST_GAP_SECONDS = 0.7 * REACTION_GAP_SECONDS
# Each batch wakes every device, and only typing needs them often.
_UNHURRIED_SECONDS = 0.5
# So that one eager thumb does not choose the finalists.
_LAUGHS_FROM_A_PERSON = 3


def fits(
    signal: Signal, room: Room, device: DeviceId, table: Table | None, writers: Collection[Seat]
) -> bool:
    """Whether that device may send it."""
    own = [member.seat for member in room.members_on(device)]
    match signal:
        case DeleteLine(text):
            return room.manages(device) and len(text) <= MAX_SPEECH_LENGTH
        case _ if device in room.muted or not room.name_of(device):
            return False
        case Talking():
            return room.voice_of(device) is not None
        case Typing(seat, text):
            return seat in own and seat in writers and len(text) <= MAX_SPEECH_LENGTH
        case Heckle(text, by):
            named = table is None and by in own if own else by is None
            return named and 0 < len(text.strip()) <= len(text) <= MAX_SPEECH_LENGTH
        case Thumb(seat):
            return table is not None and may_advise(table, own) and seat == speaker(table)
        case React():
            return table is None or may_react(table, own)


class SignalQueue:
    def __init__(self) -> None:
        self.latest = Signals()
        self._waiting: dict[object, Relayed] = {}
        self._accepted: dict[tuple[DeviceId, type], float] = {}
        self._typed: dict[Seat, float] = {}
        self._next_batch = -inf
        self._laughs: Counter[DeviceId] = Counter()
        self._laughed_at: Shown | None = None

    @property
    def typists(self) -> Collection[Seat]:
        return self._typed.keys()

    @property
    def due(self) -> float | None:
        times = [when + TYPING_SECONDS for when in self._typed.values()]
        return min([*times, self._next_batch] if self._waiting else times, default=None)

    def add(self, device: DeviceId, signal: Signal, now: float) -> bool:
        """False if it came too soon after the last. Otherwise it replaces any that is waiting."""
        key = device, type(signal)
        if isinstance(signal, React | Heckle):
            self._accepted = {
                other: when
                for other, when in self._accepted.items()
                if now - when < _LEAST_GAP_SECONDS
            }
            if key in self._accepted:
                return False
            self._accepted[key] = now
        elif isinstance(signal, Typing):
            self._typed[signal.seat] = now
        self._waiting[signal if isinstance(signal, DeleteLine) else key] = Relayed(device, signal)
        return True

    def counts_laugh(self, device: DeviceId, shown: Shown, people: int) -> bool:
        if shown != self._laughed_at:
            self._laughed_at, self._laughs = shown, Counter()
        self._laughs[device] += 1
        return self._laughs[device] <= _LAUGHS_FROM_A_PERSON * people

    def give_way(self, now: float) -> None:
        """An update is going out, and every screen should draw that first."""
        self._next_batch = max(self._next_batch, now + BATCH_SECONDS)

    def tick(self, now: float, writers: Collection[Seat]) -> None:
        self._typed = {
            seat: when
            for seat, when in self._typed.items()
            if seat in writers and now < when + TYPING_SECONDS
        }
        if self._waiting and now >= self._next_batch:
            self.latest, self._waiting = Signals(tuple(self._waiting.values())), {}
            self._next_batch = now + (BATCH_SECONDS if self._typed else _UNHURRIED_SECONDS)
