"""The bot Overlord hears a classic plea, and says what decided it."""

from game.bots import reading, topics
from game.bots.acts import Act
from game.bots.dice import happens
from game.bots.marks import Mark, manner, substance, worst
from game.bots.memory import Log, since
from game.bots.temper import SEVERITY, mood
from game.bots.voice import Voice
from game.model.events import PleaJudged, Quipped, Said, Tallied, Withered
from game.model.moves import JudgePlea
from game.model.players import Seat
from game.model.table import Table

_PARDON = 65  # per cent, for a plea that is spoken aloud or a bot's


def judge_plea(table: Table, log: Log, seat: Seat, dice: str) -> Act:
    moved, ground = _weigh(table, log, seat, dice)
    verdict = "overlord.pardon" if moved else "overlord.refuse"
    why = ground if not moved and ground in (*Mark, "booed") else None
    line = Voice(table.overlord, log, dice).say(
        f"{verdict}.{ground}", f"{verdict}.why", verdict, name=topics.person(table, seat), why=why
    )
    return Act(JudgePlea(moved), line)


def _weigh(table: Table, log: Log, seat: Seat, dice: str) -> tuple[bool, str]:
    trial = since(log, (Withered,), seat)
    own = [e for e in trial if isinstance(e, Said | Quipped | Tallied) and e.seat == seat]
    spared = sum(type(e) is PleaJudged and e.seat == seat for e in log)
    lenient = happens(dice, "pardon", _PARDON - SEVERITY[mood(table, log)])
    match own:
        case [*_, Said(text=text)]:
            moved, ground = _read(text, log[: len(log) - len(trial)])
            # Only a plea with both respect and remorse works twice.
            spared -= ground == Mark.MANNERS and reading.apologises(text)
        case [*_, Quipped(text=line)]:
            moved, ground = _read(next(iter(line.values()), ""), ())
            if moved and not lenient:
                moved, ground = False, "mood"
        case [*_, Tallied(ayes=ayes, noes=noes)] if ayes != noes:
            moved, ground = (True, "cheered") if ayes > noes else (False, "booed")
        case _:
            moved, ground = lenient, "mood"
    return (False, "again") if moved and spared > 0 else (moved, ground)


def _read(text: str, before: Log) -> tuple[bool, str]:
    marks = manner(text) - {Mark.SHOUTING} | substance(text, before)
    if fault := worst(marks):
        return False, fault
    if Mark.MANNERS in marks:
        return True, Mark.MANNERS
    return (True, "sorry") if reading.apologises(text) else (False, "proud")
