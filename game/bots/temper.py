"""The Overlord's mood, and its opinion of each minion. Both follow from the log."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import islice

from game.bots.marks import mark_story
from game.bots.memory import Log, last_card, since, this_turn, turns
from game.model.events import Blamed, Questioned, Quipped, RoundBegan, Said, Tallied, Withered
from game.model.players import Seat
from game.model.table import Table


class Mood(StrEnum):
    AMUSED = "amused"
    CALM = "calm"
    BORED = "bored"
    IRRITABLE = "irritable"
    FURIOUS = "furious"


# Percentage points added to the chance of any Look, and taken from that of any pardon.
SEVERITY = {Mood.AMUSED: -5, Mood.CALM: 0, Mood.BORED: 10, Mood.IRRITABLE: 10, Mood.FURIOUS: 22}

# How each of its own remarks leaves it, by the start of the pattern's name.
_STINGS = {"overlord.praise": -2, "overlord.warn": 2, "overlord.look": 1, "overlord.hurry": 1}
_REMARKS_FELT = 8
_EVENTS_FELT = 200
_TURNS_PER_STING = 7
_TURNS_TO_BORE = 4
_TURNS_COUNTED = 100  # by then it is as cross as it can be
_TURNS_REMEMBERED = 12
_TELLINGS_REMEMBERED = 8
_VOTE_WORTH = 2


def mood(table: Table, log: Log) -> Mood:
    reign = since(log, (RoundBegan,)) if table.rules.traits.has_rounds else log
    lately = islice(reversed(reign), _EVENTS_FELT)
    remarks = (e for e in lately if type(e) is Quipped and e.seat == table.overlord)
    patterns = [name for remark in islice(remarks, _REMARKS_FELT) for name in remark.patterns]
    temper = sum(sting for start, sting in _STINGS.items() for p in patterns if p.startswith(start))
    temper += count_turns(reign) // _TURNS_PER_STING
    if temper >= 3:
        return Mood.FURIOUS if temper >= 5 else Mood.IRRITABLE
    if temper < -1:
        return Mood.AMUSED
    return Mood.BORED if count_turns(since(reign, (Withered,))) > _TURNS_TO_BORE else Mood.CALM


def count_turns(log: Log) -> int:
    turns_begun = (event for event in log if type(event) in (Questioned, Blamed))
    return sum(1 for _ in islice(turns_begun, _TURNS_COUNTED))


def opinions(table: Table, log: Log) -> dict[Seat, int]:
    """The merit of each minion's latest story, if it was recent, and typed or voted on."""
    found: dict[Seat, int] = {}
    for at, after in islice(_tellings(log), _TELLINGS_REMEMBERED):
        event = log[at]
        if isinstance(event, Said | Tallied) and not found.get(event.seat):
            found[event.seat] = _worth(table, log[:at], event, after)
    return found


def _tellings(log: Log) -> Iterator[tuple[int, Log]]:
    """Where recent words and votes are in the log, latest first, each with the rest of its turn."""
    end = len(log)
    for turn in islice(turns(log), _TURNS_REMEMBERED):
        start = end - len(turn)
        for at in range(end - 1, start - 1, -1):
            if isinstance(log[at], Said | Tallied):
                yield at, log[at:end]
        end = start


def _worth(table: Table, before: Log, event: Said | Tallied, after: Log) -> int:
    if isinstance(event, Tallied):
        return _VOTE_WORTH * ((event.ayes > event.noes) - (event.ayes < event.noes))
    typed_first = last_card(this_turn(before), event.seat) is None
    card = last_card(after[::-1], event.seat) if typed_first else None
    answers = (it.marking for it in after[1:2] if isinstance(it, Quipped) and not typed_first)
    return (next(answers, None) or mark_story(table, before, event, card)).merit
