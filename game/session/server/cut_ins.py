"""Fair races to cut in: of those who do so together the nearest goes, even on a slower link."""

from collections.abc import Mapping

from game.model.moves import Interrupt, Move, NoWay
from game.model.players import Seat
from game.model.state import State
from game.model.table import Table
from game.rules.floor import may_cut_in
from game.rules.referee import legal_moves
from game.session.messages import DeviceId
from game.session.room import Room

LONGEST_WAIT_SECONDS = 0.25
_JITTER_SECONDS = 0.02


def cutting_in(state: State, moves: Mapping[Seat, Move]) -> Seat | None:
    """The seat, if these moves are one legal classic cut-in."""
    if len(moves) != 1:
        return None
    [(seat, move)] = moves.items()
    racing = isinstance(move, Interrupt | NoWay) and seat in may_cut_in(state.table)
    return seat if racing and move in legal_moves(state.view(seat)) else None


def wait_for_rivals(
    seat: Seat, table: Table, room: Room, round_trips: Mapping[DeviceId, float]
) -> float:
    """As long as the links of the other devices that sit nearer need."""
    order = may_cut_in(table)
    rivals = set(map(room.device_of, order[: order.index(seat)])) - {room.device_of(seat), ""}
    waits = (round_trips.get(rival, LONGEST_WAIT_SECONDS) + _JITTER_SECONDS for rival in rivals)
    return min(LONGEST_WAIT_SECONDS, max(waits, default=0))


class CutIns:
    def __init__(self) -> None:
        self.due: float | None = None
        self._moves: dict[Seat, Move] = {}

    def add(self, seat: Seat, move: Move, due: float) -> None:
        self._moves.setdefault(seat, move)
        self.due = due if self.due is None else min(due, self.due)

    def finish(self, table: Table, now: float) -> tuple[dict[Seat, Move], list[Seat]] | None:
        """Once the race is over: the move that goes, and the seats that keep their cards."""
        if self.due is None or now < self.due:
            return None
        moves, self._moves, self.due = self._moves, {}, None
        ranked = [seat for seat in may_cut_in(table) if seat in moves]
        return ({ranked[0]: moves[ranked[0]]}, ranked[1:]) if ranked else None
