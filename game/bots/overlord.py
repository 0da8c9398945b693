"""The bot Overlord's judgement."""

from collections.abc import Sequence
from enum import StrEnum

from game.bots.acts import Act
from game.bots.occasions import Occasion, Recited, Spoken, Stalling, Typed, Voted
from game.model.events import Event, Quipped
from game.model.table import Table
from game.model.view import View

__all__ = ["Mood", "Occasion", "Recited", "Spoken", "Stalling", "Typed", "Voted", "judge", "mood"]


class Mood(StrEnum):
    AMUSED = "amused"
    CALM = "calm"
    BORED = "bored"
    IRRITABLE = "irritable"
    FURIOUS = "furious"


def mood(table: Table, log: Sequence[Event]) -> Mood:
    return Mood.CALM


def judge(view: View, log: Sequence[Event], occasion: Occasion, dice: str) -> Act:
    return Act(None, Quipped(view.table.overlord, {"en": "Go on.", "es": "Sigue."}))
