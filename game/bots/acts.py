"""What a bot does: a move, a line, or both."""

from dataclasses import dataclass

from game.model.events import Quipped
from game.model.moves import Move


@dataclass(frozen=True)
class Act:
    """The line belongs in the log before the events of the move."""

    move: Move | None = None
    line: Quipped | None = None
