"""The bot Overlord's judgement of what it has just heard."""

from dataclasses import replace

from game.bots import topics
from game.bots.acts import Act
from game.bots.dice import best, happens
from game.bots.marks import mark_story, part_played, word_to_pick_up
from game.bots.memory import Log, last_card, since, this_turn, thrown_at
from game.bots.occasions import Occasion, Recited, Stalling, Typed, Voted
from game.bots.tastes import WORTH, taste_of
from game.bots.temper import SEVERITY, count_turns, mood
from game.bots.voice import Voice
from game.model.bots import Personality
from game.model.events import Questioned, Quipped, Said, Withered
from game.model.marks import Grade, Mark, Marking
from game.model.moves import Look, LookAtBoth
from game.model.phases import Plea, Verdict
from game.model.players import FATAL_LOOKS, Seat
from game.model.reasons import Reason
from game.model.view import View
from game.rules.floor import speaker
from game.rules.referee import legal_moves

# The reason on record for each fault that is not simply a feeble excuse.
_REASONS: dict[str, Reason] = {
    Mark.INSULT: Reason.INSOLENCE,
    Mark.BOSS: Reason.INSOLENCE,
    Mark.SHOUTING: Reason.INSOLENCE,
    Mark.REPEATED: Reason.BORING,
    Mark.COPIED: Reason.BORING,
    Mark.LONG: Reason.BORING,
    Mark.CHATTER: Reason.CHATTER,
    "boasting": Reason.INSOLENCE,
    "droning": Reason.BORING,
    "dithering": Reason.SLOW,
    "butting_in": Reason.BAD_INTERRUPTION,
    "whim": Reason.WHIM,
}
_VICES = {
    Personality.TOADY: "fawning",
    Personality.BRAGGART: "boasting",
    Personality.CLERK: "droning",
    Personality.WRECK: "dithering",
    Personality.DIMWIT: "witless",
}

# Chances, in per cent.
_LOOK_AT_BOT = 26
_LOOK_AT_SPOKEN = 8
_LOOK_PER_DEMERIT = 14
_LOOK_FOR_RELAPSE = 35
_HECKLE = 25
_PICKS_UP_A_WORD = 70

_TURNS_OF_GRACE = 2
_TURNS_OF_PATIENCE = 13


def judge(view: View, log: Log, occasion: Occasion, dice: str) -> Act:
    """A Look always comes with a line that says why. The act may be empty."""
    table = view.table
    if isinstance(table.phase, Plea | Verdict) or occasion.seat not in table.minions:
        return Act()
    hearing = _Hearing(view, log, occasion.seat, dice)
    match occasion:
        case Stalling(times=times):
            return hearing.remark("hurry.1", "hurry.2") if times < 2 else hearing.remark("hurry.2")
        case Voted(ayes=ayes, noes=noes):
            return hearing.voted(ayes, noes)
        case Typed(seat, text):
            return hearing.typed(Said(seat, text))
        case _:
            return hearing.ping_pong() or hearing.unread(recited=isinstance(occasion, Recited))


class _Hearing:
    def __init__(self, view: View, log: Log, seat: Seat, dice: str) -> None:
        self.table, self.log, self.seat, self.dice = view.table, log, seat, dice
        self.moves = legal_moves(view)
        self.voice = Voice(self.table.overlord, log, dice)
        self.severity = SEVERITY[mood(self.table, log)]
        part = part_played(log, seat) or ()
        self.card = last_card(part, seat)
        twists = [card for _, card in thrown_at(part, seat)]
        self.topics: dict[str, topics.Topic | None] = {
            "name": topics.person(self.table, seat),
            "card": self.card,
            "twist": twists[-1] if twists else None,
            "goal": topics.goal(self.table, dice) if self.table.mission else None,
        }

    def typed(self, said: Said) -> Act:
        before = self.log[: max(0, len(self.log) - len(since(self.log, (Said,))) - 1)]
        marking = mark_story(self.table, before, said)
        self.topics["word"] = word_to_pick_up(self.table, said.text, marking)
        act = self._answer(marking, before)
        return replace(act, line=act.line and replace(act.line, marking=marking))

    def _answer(self, marking: Marking, before: Log) -> Act:
        if fault := marking.fault:
            punished = happens(self.dice, "look", self._risk(marking, fault, before))
            return self._look(fault) if punished else self._warn(fault)
        if both := self.ping_pong():
            return both
        if self.card is None:
            return self.remark("await")
        if marking.grade is Grade.NEUTRAL:
            return self.remark("neutral.word", "neutral")
        loved = taste_of(self.table.player(self.table.overlord).name).loves
        virtues = [finding.mark for finding in marking.findings if finding.points > 0]
        first = best(self.dice, virtues, lambda mark: mark in (Mark.TWIST, loved), whim=1)
        quoting = happens(self.dice, "word", _PICKS_UP_A_WORD) and first is not loved
        order = ("word", first, *virtues) if quoting else (first, "word", *virtues)
        return self.remark(*(f"praise.{purpose}" for purpose in order))

    def voted(self, ayes: int, noes: int) -> Act:
        if ayes > noes:
            return self.remark("praise.cheered", "heckle")
        if noes > ayes:
            return self._look("booed")
        return self.remark("warn.tied", "heckle") if ayes else self.unread(recited=False)

    def unread(self, *, recited: bool) -> Act:
        """A story that it cannot mark: mood and chance decide."""
        turn = count_turns(self.log)
        risk = (_LOOK_AT_BOT if recited else _LOOK_AT_SPOKEN) + self.severity
        risk += (6 if recited else 2) * max(0, turn - _TURNS_OF_PATIENCE)
        if self.table.player(self.seat).looks == FATAL_LOOKS - 1 and turn < _TURNS_OF_PATIENCE:
            risk //= 3  # it likes to play with its food
        if self._may_look() and turn > _TURNS_OF_GRACE and happens(self.dice, "look", risk):
            return self._look(self._pretext(recited=recited))
        if not recited:
            return self.remark("heckle")
        heckles = happens(self.dice, "heckle", _HECKLE)
        return Act(line=self.voice.aside("overlord.heckle", **self.topics) if heckles else None)

    def ping_pong(self) -> Act | None:
        rally = self.table.rally
        if not rally or LookAtBoth() not in self.moves:
            return None
        pair = (topics.person(self.table, seat) for seat in (rally.blamer, rally.victim))
        line = self.voice.say("overlord.look.ping_pong", name=next(pair), other=next(pair))
        return Act(LookAtBoth(), line) if line else None

    def remark(self, *purposes: str, fault: str | None = None) -> Act:
        pools = (f"overlord.{purpose}" for purpose in purposes)
        return Act(line=self.voice.say(*pools, why=fault, **self.topics))

    def _risk(self, marking: Marking, fault: Mark, before: Log) -> int:
        """Nobody gets a Look for their first words, or for chatter that they were not warned of."""
        scope = since(before, (Questioned, Withered)) if fault is Mark.CHATTER else before
        own = [event for event in scope if isinstance(event, Said) and event.seat == self.seat]
        if not own:
            return 0
        if fault is Mark.CHATTER:
            chats = sum(event in own for event in this_turn(before))
            return chats * _LOOK_FOR_RELAPSE
        marked = (e.marking for e in reversed(before) if isinstance(e, Quipped) and e.marking)
        last = next((it for it in marked if it.seat == self.seat), None)
        relapse = last is not None and fault in last.marks
        demerits = max(-marking.merit, -WORTH.get(fault, 0) // 2)
        return demerits * _LOOK_PER_DEMERIT + relapse * _LOOK_FOR_RELAPSE + self.severity

    def _pretext(self, *, recited: bool) -> str:
        personality = self.table.player(self.seat).bot
        if self.seat != speaker(self.table):
            return "butting_in" if last_card(this_turn(self.log), self.seat) else "whim"
        if not recited or happens(self.dice, "whim", 15):
            return "whim"  # it has not heard the story, so it does not pretend to have
        return _VICES[personality] if personality and happens(self.dice, "vice", 60) else "feeble"

    def _may_look(self) -> bool:
        return Look(self.seat) in self.moves

    def _look(self, fault: str) -> Act:
        if self._may_look() and (line := self.remark(f"look.{fault}", "look", fault=fault).line):
            return Act(Look(self.seat, _REASONS.get(fault, Reason.FEEBLE)), line)
        return self._warn(fault)

    def _warn(self, fault: str) -> Act:
        return self.remark(f"warn.{fault}", "warn", fault=fault)
