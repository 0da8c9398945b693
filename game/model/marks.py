"""What a bot Overlord can notice in typed words, and how it takes them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NewType

from game.model.players import Seat

Points = NewType("Points", int)  # the one kind of stored number that may be below 0


class Mark(StrEnum):
    """Faults come first, the worst at the top."""

    INSULT = "insult"
    DEFIANT = "defiant"
    BOSS = "boss"
    REPEATED = "repeated"
    GIBBERISH = "gibberish"
    COPIED = "copied"
    SHORT = "short"
    LONG = "long"
    SYRUP = "syrup"
    SHOUTING = "shouting"
    CHATTER = "chatter"
    CARD = "card"
    BEGGING = "sorry"
    TWIST = "twist"
    MISSION = "mission"
    MANNERS = "manners"
    FLATTERY = "flattery"
    BRIEF = "brief"
    NUMBERS = "numbers"
    GOSSIP = "gossip"


class Grade(StrEnum):
    PRAISED = "praised"
    NEUTRAL = "neutral"
    FAULTED = "faulted"


@dataclass(frozen=True)
class Finding:
    mark: Mark
    points: Points
    words: tuple[str, ...] = ()  # plain words or phrases that earned it


@dataclass(frozen=True)
class Marking:
    """Of the last words that `seat` typed."""

    seat: Seat
    findings: tuple[Finding, ...] = ()

    @property
    def marks(self) -> set[Mark]:
        return {finding.mark for finding in self.findings}

    @property
    def merit(self) -> int:
        return sum(finding.points for finding in self.findings)

    @property
    def fault(self) -> Mark | None:
        """The worst, unless it is a small one in a story that makes up for it."""
        points = {it.mark: it.points for it in self.findings if it.points < 0}
        counts = self.merit < 0 or min(points.values(), default=0) <= -3
        return next((mark for mark in Mark if mark in points), None) if counts else None

    @property
    def grade(self) -> Grade:
        pleasing = not self.marks.isdisjoint((Mark.CARD, Mark.TWIST, Mark.BEGGING))
        return Grade.FAULTED if self.fault else Grade.PRAISED if pleasing else Grade.NEUTRAL
