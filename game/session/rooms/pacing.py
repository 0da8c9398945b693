"""What time adds to a game between devices: the reaction timer, and fair races to cut in."""

from collections.abc import Mapping
from dataclasses import replace

from game.model.faults import Fault
from game.model.moves import Interrupt, NoWay, Pass
from game.model.phases import Discarding, Window
from game.model.players import Seat
from game.rules.floor import awaited, may_cut_in
from game.rules.referee import legal_moves
from game.session.cast import Cast
from game.session.hearing import open_poll, story_owed
from game.session.host import Host
from game.session.messages import Countdown, DeviceId, Play, Request, Update
from game.session.rooms.room import Choices

# A cut-in waits for rivals who sit nearer, for as long as their links need, up to this.
LONGEST_WAIT_SECONDS = 0.25
_JITTER_SECONDS = 0.02


class Pacer:
    def __init__(self, host: Host, *, brisk: bool) -> None:
        self.host = host
        self._cast = Cast(host, brisk=brisk)
        self.outranked: list[tuple[DeviceId, Fault]] = []
        self.round_trips: Mapping[DeviceId, float] = {}
        self._cut_ins: dict[Seat, Play] = {}
        self._gather_until = 0.0
        self._timed = (-1, 0)  # the prompt that the timer was set for, and its length
        self._window_closes: float | None = None
        self._timers_set = host.prompt

    @property
    def due(self) -> float | None:
        if self._cut_ins:
            return self._gather_until
        return min(filter(None, (self._window_closes, self._cast.due)), default=None)

    def obey(self, device: DeviceId, request: Request, now: float) -> bool:
        """Whether anything changed. Call `settle` first, unless this is another cut-in."""
        seat = self.cutting_in(device, request)
        if seat is None or not isinstance(request, Play):
            return self.host.obey(device, request, now)
        order = may_cut_in(self.host.game.state.table)
        rivals = {self.host.owners[rival] for rival in order[: order.index(seat)]} - {device, ""}
        slowest = max(
            (self.round_trips.get(rival, LONGEST_WAIT_SECONDS) for rival in rivals), default=0
        )
        until = now + min(LONGEST_WAIT_SECONDS, slowest + _JITTER_SECONDS)
        self._gather_until = min(until, self._gather_until) if self._cut_ins else until
        self._cut_ins.setdefault(seat, request)
        return not rivals and self.settle()

    def cutting_in(self, device: DeviceId, request: object) -> Seat | None:
        """The seat, if this is a legal classic cut-in for the current prompt."""
        host, state = self.host, self.host.game.state
        if (
            not isinstance(request, Play)
            or request.prompt != host.prompt
            or len(request.moves) != 1
        ):
            return None
        [(seat, move)] = request.moves.items()
        own = host.owners.get(seat) == device and seat in may_cut_in(state.table)
        legal = (
            own and isinstance(move, Interrupt | NoWay) and move in legal_moves(state.view(seat))
        )
        return seat if legal else None

    def settle(self) -> bool:
        """Play the gathered cut-in that sits nearest; the others keep their cards."""
        cut_ins, self._cut_ins = self._cut_ins, {}
        ranked = [seat for seat in may_cut_in(self.host.game.state.table) if seat in cut_ins]
        if ranked:
            self.host.play(cut_ins[ranked[0]].moves)
        self.outranked += ((self.host.owners[seat], Fault.OUTRANKED) for seat in ranked[1:])
        return bool(ranked)

    def tick(self, now: float, choices: Choices) -> bool:
        changed = now >= self._gather_until and self.settle()
        self._set_timer(now, choices.reaction_seconds)
        if self._window_closes is not None and now >= self._window_closes:
            self._close_window()
            changed = True
        if not self._cut_ins:  # or a bot would move from under a person who was first
            changed |= self._cast.tick(now, held=choices.bots_wait)
        self._set_timer(now, choices.reaction_seconds)
        return changed

    def timed(self, update: Update, now: float) -> Update:
        if self._window_closes is None:
            return update
        left_ms = max(0, round(1000 * (self._window_closes - now)))
        return replace(update, countdown=Countdown(self._timers_set, self._timed[1], left_ms))

    def _close_window(self) -> None:
        """Only people run out of time: bots are slow so that their lines can be read."""
        table, self._window_closes = self.host.game.state.table, None
        if late := [seat for seat in awaited(table) if seat not in table.bots]:
            self.host.play(dict.fromkeys(late, Pass()))

    def _set_timer(self, now: float, seconds: int) -> None:
        table, log = self.host.game.state.table, self.host.game.log
        telling_the_plan = isinstance(table.phase, Discarding) and table.round == 1
        if telling_the_plan or story_owed(table, log) is not None or open_poll(table, log):
            seconds = 0
        if self._timed != (self.host.prompt, seconds):
            running = seconds and isinstance(table.phase, Window) and not table.short_handed
            self._timed = (self.host.prompt, seconds)
            self._window_closes = now + seconds if running else None
            self._timers_set += 1
