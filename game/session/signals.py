"""What passes between devices and is no part of the game. It may be lost, and is never saved."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from game.model.phases import Plea
from game.model.players import Seat
from game.model.table import Table
from game.rules.floor import speaker
from game.session.messages import DeviceId

BATCH_SECONDS = 0.3
REACTION_GAP_SECONDS = 1.0
# Somebody who has typed nothing for this long is no longer waited for.
TYPING_SECONDS = 15
# A face stops talking by itself after this long, in case the word to stop was lost.
TALKING_SECONDS = 16


class Reaction(StrEnum):
    LAUGH = "laugh"
    GASP = "gasp"
    BOO = "boo"


@dataclass(frozen=True)
class React:
    reaction: Reaction


@dataclass(frozen=True)
class Typing:
    """The whole story so far."""

    seat: Seat
    text: str


@dataclass(frozen=True)
class Thumb:
    """Advice on a plea."""

    seat: Seat  # who is pleading
    up: bool


@dataclass(frozen=True)
class Heckle:
    """From the lobby or from a spectator. A player's words during a game go into its log."""

    text: str
    seat: Seat | None = None


@dataclass(frozen=True)
class Talking:
    """Whether there is a voice at this device's microphone. It is repeated while there is."""

    on: bool


@dataclass(frozen=True)
class DeleteLine:
    """From whoever has the controls. The server takes it out of the log too."""

    text: str


Signal = React | Typing | Thumb | Heckle | Talking | DeleteLine


@dataclass(frozen=True)
class Relayed:
    device: DeviceId
    signal: Signal


@dataclass(frozen=True)
class Signals:
    batch: tuple[Relayed, ...] = ()


def may_react(table: Table, own: Collection[Seat]) -> bool:
    return list(own) != [speaker(table)]


def may_advise(table: Table, own: Collection[Seat]) -> bool:
    """Anybody at the device but the two whom the plea concerns."""
    concerned = {speaker(table), table.overlord}
    return isinstance(table.phase, Plea) and (not own or not concerned.issuperset(own))
