"""What a bot does when it is asked."""

from collections.abc import Sequence

from game.bots.acts import Act
from game.model.events import Event, Quipped
from game.model.moves import ChangeMission, Look, LookAtBoth
from game.model.view import View
from game.rules.chance import roll
from game.rules.floor import awaited
from game.rules.referee import legal_moves


def act(view: View, log: Sequence[Event], dice: str) -> Act | None:
    if view.seat not in awaited(view.table):
        return None
    moves = [m for m in legal_moves(view) if not isinstance(m, Look | LookAtBoth | ChangeMission)]
    line = Quipped(view.seat, {"en": "Ahem.", "es": "Ejem."})
    return Act(moves[roll(dice, "move", len(moves))], line)


def plead(view: View, log: Sequence[Event], dice: str) -> Quipped:
    return Quipped(view.seat or 0, {"en": "Mercy!", "es": "¡Piedad!"})
