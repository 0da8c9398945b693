"""The bot Overlord hears a classic plea, and says what decided it."""

from dataclasses import replace

from game.bots import topics
from game.bots.acts import Act
from game.bots.dice import happens
from game.bots.marks import mark_plea, word_to_pick_up
from game.bots.memory import Log, since
from game.bots.temper import SEVERITY, mood
from game.bots.voice import Voice
from game.model.events import PleaJudged, Quipped, Said, Tallied, Withered
from game.model.marks import Grade, Mark, Marking
from game.model.moves import JudgePlea
from game.model.players import Seat
from game.model.table import Table

_PARDON = 65  # per cent, for a plea that it cannot mark, or a bot's


def judge_plea(table: Table, log: Log, seat: Seat, dice: str) -> Act:
    trial = since(log, (Withered,), seat)
    own = [e for e in trial if isinstance(e, Said | Quipped | Tallied) and e.seat == seat]
    plea, marking, word = next(reversed(own), None), None, None
    if isinstance(plea, Said):
        marking = mark_plea(table, log[: len(log) - len(trial)], plea)
        word = word_to_pick_up(table, plea.text)
    lenient = happens(dice, "pardon", _PARDON - SEVERITY[mood(table, log)])
    moved, ground = _weigh(plea, marking) or (lenient, "mood")
    # Only a plea with both respect and remorse works twice.
    spared = sum(type(e) is PleaJudged and e.seat == seat for e in log)
    if moved and spared > bool(marking and marking.marks >= {Mark.MANNERS, Mark.BEGGING}):
        moved, ground = False, "again"
    verdict = "overlord.pardon" if moved else "overlord.refuse"
    why = ground if not moved and ground in (*Mark, "booed") else None
    pools = [f"{verdict}.word"] * moved + [f"{verdict}.{ground}", f"{verdict}.why", verdict]
    voice = Voice(table.overlord, log, dice)
    line = voice.say(*pools, name=topics.person(table, seat), why=why, word=word)
    return Act(JudgePlea(moved), line and replace(line, marking=marking))


def _weigh(
    plea: Said | Quipped | Tallied | None, marking: Marking | None
) -> tuple[bool, str] | None:
    if marking and marking.fault:
        return False, marking.fault
    if marking and marking.grade is Grade.PRAISED:
        return True, Mark.MANNERS if Mark.MANNERS in marking.marks else Mark.BEGGING
    if isinstance(plea, Tallied) and plea.ayes != plea.noes:
        return (True, "cheered") if plea.ayes > plea.noes else (False, "booed")
    return None
