"""The fuse's deadline, and the timer that passes for people who do not react."""

from dataclasses import dataclass

from game.model.moves import Move, Pass
from game.model.phases import Discarding, Window
from game.model.players import Seat
from game.rules.floor import awaited
from game.session.game import Game
from game.session.messages import Countdown
from game.session.storytelling import open_poll


@dataclass(frozen=True)
class Deadline:
    revision: int  # at which it was set
    seconds: int
    ends: float

    def countdown(self, now: float) -> Countdown:
        return Countdown(self.revision, self.seconds, max(0, round(1000 * (self.ends - now))))


class ReactionTimer:
    def __init__(self) -> None:
        self.deadline: Deadline | None = None
        self._timed = (-1, 0)  # the prompt that it was set for, and its length

    def tick(
        self, game: Game, prompt: int, revision: int, seconds: int, now: float
    ) -> dict[Seat, Move]:
        """The passes to make. Only people run out of time: bots are slow so as to be read.

        With no `seconds` it stops, and later starts again from the top.
        """
        table = game.state.table
        seconds = seconds if seconds and _is_timed(game) else 0
        if self._timed != (prompt, seconds):
            self._timed = (prompt, seconds)
            self.deadline = Deadline(revision, seconds, now + seconds) if seconds else None
        if self.deadline is None or now < self.deadline.ends:
            return {}
        self.deadline = None
        return {seat: Pass() for seat in awaited(table) if seat not in table.bots}


def _is_timed(game: Game) -> bool:
    table = game.state.table
    telling_the_plan = isinstance(table.phase, Discarding) and table.round == 1
    if not isinstance(table.phase, Window) or table.short_handed or telling_the_plan:
        return False
    return open_poll(table, game.log) is None
