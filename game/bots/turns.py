"""What a bot does when it is asked: a minion or the Overlord, under any rule set."""

from game.bots import classic, scored
from game.bots.acts import Act
from game.bots.decrees import decree
from game.bots.excuses import Minion
from game.bots.marks import word_to_pick_up
from game.bots.memory import Log
from game.bots.pleas import judge_plea
from game.bots.temper import opinions
from game.locales import LOADED
from game.model.events import Quipped
from game.model.moves import Discard, Move, Pass
from game.model.phases import Plea
from game.model.table import RuleSet
from game.model.view import View
from game.rules.floor import awaited
from game.rules.referee import legal_moves

TACTICS = {RuleSet.CLASSIC: classic.choose, RuleSet.SCORED: scored.choose}


def act(view: View, log: Log, dice: str) -> Act | None:
    """A seat that is awaited always moves. Any other may cut in, but mostly does nothing."""
    table, seat = view.table, view.seat
    if seat is None or (seat == table.overlord and seat not in awaited(table)):
        return None
    if seat == table.overlord and isinstance(table.phase, Plea):
        return judge_plea(table, log, table.phase.pleading[0], dice)
    move = choose(view, log, dice)
    if move is None:
        return None
    if seat == table.overlord:
        return Act(move, decree(table, log, move, opinions(table, log), dice))
    silent = isinstance(move, Pass | Discard)
    return Act(move, None if silent else Minion(table, seat, log, dice).line_for(move))


def choose(view: View, log: Log, dice: str) -> Move | None:
    """The move alone, with no line. A plea is not judged here."""
    moves = legal_moves(view)
    return TACTICS[view.table.rules](view, log, moves, dice) if moves else None


def answer(view: View, log: Log, text: str, dice: str) -> Quipped | None:
    """A minion's reply to what a person on the throne has typed."""
    minion = Minion(view.table, view.seat or 0, log, dice)
    return minion.say("heckled", word=word_to_pick_up(view.table, text))


def cringe(view: View, log: Log, dice: str) -> Quipped | None:
    """What a minion says to a Look that is not its last."""
    return Minion(view.table, view.seat or 0, log, dice).say("cringe")


def plead(view: View, log: Log, dice: str) -> Quipped:
    """In a language with no pleas, the minion is lost for words."""
    seat = view.seat or 0
    line = Minion(view.table, seat, log, dice).say("plea")
    return line or Quipped(seat, dict.fromkeys(LOADED, "…"))
