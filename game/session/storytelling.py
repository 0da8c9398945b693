"""Telling a story so that the table, and a bot Overlord, can hear it. It is all in the log."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from game.model.events import (
    Blamed,
    Contradicted,
    Event,
    Explained,
    Interrupted,
    Joined,
    Left,
    Polled,
    Questioned,
    Said,
    Spoke,
    Substituted,
    Talk,
    Told,
    Withered,
)
from game.model.faults import Fault, IllegalMove
from game.model.moves import Pass
from game.model.names import tidy
from game.model.phases import Discarding, Plea, Questioning, Reacting, Turn, Verdict
from game.model.players import Seat
from game.model.reasons import OVERLORD_REASONS, Reason
from game.model.table import Table
from game.model.view import View
from game.rules.floor import awaited, speaker
from game.rules.referee import legal_moves
from game.session.game import Game
from game.session.messages import (
    MAX_SPEECH_LENGTH,
    MAX_SPEECHES,
    DeviceId,
    GiveReason,
    Say,
    SayAloud,
    Speech,
    Vote,
)
from game.session.options import TalkMode
from game.session.room import Room


@dataclass(frozen=True)
class Poll:
    seat: Seat
    waiting: tuple[Seat, ...]
    ayes: int
    noes: int


def stories_are_typed(room: Room, table: Table, device: DeviceId) -> bool:
    """At that device. In a voice chat, whoever cannot be heard types."""
    talk = room.choices.talk
    unheard = talk is TalkMode.VOICE and not room.is_heard(device)
    return unheard or talk is TalkMode.TYPED or table.overlord in table.bots


def writers(room: Room, table: Table, story: Sequence[Event]) -> tuple[Seat, ...]:
    """The people who owe words for a card, a cut-in or a plea, where stories are typed."""
    idle = table.short_handed or isinstance(table.phase, Questioning | Discarding | Verdict)
    if idle or not stories_are_typed(room, table, device=""):
        return ()
    owing = dict.fromkeys(_owing_words(table, story))
    people = (seat for seat in owing if seat in table.minions and seat not in table.bots)
    return tuple(seat for seat in people if stories_are_typed(room, table, room.device_of(seat)))


def _owing_words(table: Table, story: Sequence[Event]) -> Iterator[Seat]:
    pleader = speaker(table) if isinstance(table.phase, Plea) else None
    done: set[Seat] = set()
    for event in reversed(story):
        match event:
            case Said(seat) | Spoke(seat) | Blamed(seat):
                done.add(seat)
            case Withered(seat) if seat == pleader:
                yield from {seat} - done
                return
            case Questioned():
                return
            case Told(seat) if pleader is None:
                yield from {seat} - done
            case Interrupted(seat, target) | Contradicted(seat, target) if event.excuse:
                yield from (one for one in (seat, target) if one not in done and pleader is None)


def story_owed(table: Table, story: Sequence[Event]) -> Seat | None:
    """The person whose excuse or plea a bot Overlord is waiting to hear."""
    seat, bots = speaker(table), table.bots
    hearing = isinstance(table.phase, Turn | Reacting | Plea) and not table.short_handed
    if not hearing or table.overlord not in bots or seat in bots:
        return None
    for event in reversed(story):
        if isinstance(event, Questioned | Blamed):
            return None
        if isinstance(event, Said | Spoke | Told | Withered) and event.seat == seat:
            return seat if isinstance(event, Told | Withered) else None
    return None


def has_no_choice(view: View) -> bool:
    """Somebody alone with bots who could only pass. It is done for them, and gives nothing away."""
    table = view.table
    alone = len(table.bots) == len(table.everyone) - 1 and view.seat not in table.bots
    return alone and view.seat in awaited(table) and legal_moves(view) == (Pass(),)


def unexplained_look(story: Sequence[Event]) -> Withered | None:
    """The Look that has just been given with no reason, until anything else happens."""
    last = next((event for event in reversed(story) if not isinstance(event, Talk)), None)
    return last if isinstance(last, Withered) and last.reason is Reason.NONE else None


def voters(table: Table, seat: Seat) -> tuple[Seat, ...]:
    if table.overlord not in table.bots or isinstance(table.phase, Plea):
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


def hear(room: Room, game: Game, own: Collection[Seat], speech: Speech) -> list[Event]:
    """What a device with the `own` seats adds to the log. A late or repeated tap adds nothing."""
    table, story = game.state.table, game.story
    if isinstance(speech, Say | SayAloud) and speech.seat not in own:
        raise IllegalMove(Fault.NOT_YOUR_SEAT)
    match speech:
        case Say(seat, text):
            return [_typed(game.log, seat, tidy(text))]
        case SayAloud(seat, vote) if seat in writers(room, table, story):
            return [Spoke(seat, vote and bool(voters(table, seat)))]
        case Vote(aye) if poll := open_poll(table, story):
            return [Polled(voter, aye) for voter in poll.waiting if voter in own]
        case GiveReason(reason) if table.overlord in own and (look := unexplained_look(story)):
            allowed = reason in OVERLORD_REASONS and reason is not Reason.NONE
            return [Explained(look.seat, reason)] if allowed else []
    return []


def _typed(log: Sequence[Event], seat: Seat, text: str) -> Said:
    """Words that were undone count too, since the log keeps them."""
    if not 0 < len(text) <= MAX_SPEECH_LENGTH:
        raise IllegalMove(Fault.SPEECH_LENGTH)
    if sum(isinstance(event, Said) for event in log) >= MAX_SPEECHES:
        raise IllegalMove(Fault.ENOUGH_SAID)
    return Said(seat, text)
