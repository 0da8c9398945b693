"""Telling a story so that the table, and a bot Overlord, can hear it. It is all in the log."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from game.model.events import (
    Blamed,
    Event,
    Joined,
    Left,
    Polled,
    Questioned,
    Said,
    Spoke,
    Substituted,
    Told,
    Withered,
)
from game.model.faults import Fault, IllegalMove
from game.model.names import tidy
from game.model.phases import Plea, Reacting, Turn
from game.model.players import Seat
from game.model.table import Table
from game.rules.floor import speaker
from game.session.messages import MAX_SPEECH_LENGTH, MAX_SPEECHES, Say, SayAloud, Speech, Vote


@dataclass(frozen=True)
class Poll:
    seat: Seat
    waiting: tuple[Seat, ...]
    ayes: int
    noes: int


def story_owed(table: Table, log: Sequence[Event]) -> Seat | None:
    """The person whose excuse or plea a bot Overlord is waiting to hear."""
    seat, bots = speaker(table), table.bots
    hearing = isinstance(table.phase, Turn | Reacting | Plea) and not table.short_handed
    if not hearing or table.overlord not in bots or seat in bots:
        return None
    for event in reversed(log):
        if isinstance(event, Questioned | Blamed):
            return None
        if isinstance(event, Said | Spoke | Told | Withered) and event.seat == seat:
            return seat if isinstance(event, Told | Withered) else None
    return None


def voters(table: Table, seat: Seat) -> tuple[Seat, ...]:
    if isinstance(table.phase, Plea):
        return ()
    return tuple(player.seat for player in table.players if not player.bot and player.seat != seat)


def open_poll(table: Table, log: Sequence[Event]) -> Poll | None:
    votes: dict[Seat, bool] = {}
    for event in reversed(log):
        match event:
            case Polled(seat, aye):
                votes[seat] = aye
            case Spoke(seat, vote=True) if table.overlord in table.bots and seat in table.minions:
                waiting = tuple(voter for voter in voters(table, seat) if voter not in votes)
                ayes = sum(votes.values())
                return Poll(seat, waiting, ayes, len(votes) - ayes)
            case _ if not isinstance(event, Said | Substituted | Joined | Left):
                break
    return None


def hear(table: Table, log: Sequence[Event], own: Collection[Seat], speech: Speech) -> list[Event]:
    """What a device with the `own` seats adds to the log. A late or repeated tap adds nothing."""
    if isinstance(speech, Say | SayAloud) and speech.seat not in own:
        raise IllegalMove(Fault.NOT_YOUR_SEAT)
    match speech:
        case Say(seat, text):
            return [_typed(log, seat, tidy(text))]
        case SayAloud(seat, vote) if story_owed(table, log) == seat:
            return [Spoke(seat, vote and bool(voters(table, seat)))]
        case Vote(aye) if poll := open_poll(table, log):
            return [Polled(voter, aye) for voter in poll.waiting if voter in own]
    return []


def _typed(log: Sequence[Event], seat: Seat, text: str) -> Said:
    if not 0 < len(text) <= MAX_SPEECH_LENGTH:
        raise IllegalMove(Fault.SPEECH_LENGTH)
    if sum(isinstance(event, Said) for event in log) >= MAX_SPEECHES:
        raise IllegalMove(Fault.ENOUGH_SAID)
    return Said(seat, text)
