"""What the bot Overlord says with a move of its own."""

from collections.abc import Mapping

from game.bots import topics
from game.bots.dice import happens
from game.bots.memory import Log, last_card, this_turn
from game.bots.temper import mood
from game.bots.topics import Topic
from game.bots.voice import Voice, length
from game.bots.wording import LONGEST_LINE
from game.model.events import Questioned, Quipped, Withered
from game.model.moves import Challenge, Hear, Move, NoMercy, Pass, Question, Silence
from game.model.phases import Begging, Questioning
from game.model.players import Seat
from game.model.table import Table
from game.rules.floor import speaker

_SHOWS_MOOD = 60  # per cent


def decree(
    table: Table, log: Log, move: Move, opinions: Mapping[Seat, int], dice: str
) -> Quipped | None:
    accused = speaker(table)
    subject = move.target if isinstance(move, Question | Hear | Silence) else accused
    if subject is None:
        return None
    about: dict[str, Topic | None] = {
        "name": topics.person(table, subject),
        "other": topics.person(table, accused),
        "card": last_card(this_turn(log)),
    }
    opinion = opinions.get(subject, 0)
    match move:
        case Question():
            purposes = _questioning(table, log, about, dice)
        case Challenge(type=wanted):
            about["type"] = wanted
            purposes = ["challenge.displeased"] * (opinion < 0) + ["challenge"]
        case Hear():
            purposes = ["hear"]
        case Silence():
            enthralled = accused is not None and opinions.get(accused, 0) > 0
            purposes = ["silence.displeased"] * (opinion < 0) + ["silence.enthralled"] * enthralled
            purposes.append("silence")
        case NoMercy():
            purposes = ["no_mercy.displeased"] * (opinion < 0) + ["no_mercy"]
        case Pass() if isinstance(table.phase, Begging):
            purposes = ["mercy.pleased"] * (opinion > 0) + ["mercy"]
        case _:
            return None
    voice, pools = Voice(table.overlord, log, dice), [f"overlord.{p}" for p in purposes]
    if isinstance(move, Hear | Silence) and subject in table.bots and accused in table.bots:
        return voice.aside(*pools, **about)
    opening = isinstance(move, Question) and not any(isinstance(e, Questioned) for e in log)
    name = table.player(table.overlord).name
    hint = voice.part([f"overlord.hint.{name.lower()}"] * opening, {}, only_new=True)
    room = LONGEST_LINE - length(hint) - 1
    return (
        voice.join(hint, line)
        if (line := voice.part(pools, about, room))
        else voice.say(*pools, **about)
    )


def _questioning(table: Table, log: Log, about: dict[str, Topic | None], dice: str) -> list[str]:
    """The pools to question from. What they speak of is added to `about`."""
    about.update(zip(("first", "second", "third"), table.plan, strict=False))
    if isinstance(table.phase, Questioning) and table.phase.opening:
        if table.plan:
            return ["reign", "question"] if table.round > 1 else ["open.plan", "open"]
        about["goal"] = topics.goal(table, dice)
        about["mission"] = table.mission or topics.own_task(table, log)
        phrased = table.mission and table.mission.phrases
        return ["open.mission" if phrased else "open.quoted", "open"]
    purposes = [f"question.{mood(table, log)}"] * happens(dice, "mood", _SHOWS_MOOD) + ["question"]
    if isinstance(look := next(iter(this_turn(log)), None), Withered):
        # A Look that the rules gave has had no explanation yet.
        about["other"] = topics.person(table, look.seat)
        purposes.insert(0, f"after.{look.reason}")
    return purposes
