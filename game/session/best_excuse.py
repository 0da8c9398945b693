"""Counting laughs, and the vote for the best excuse that ends a game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.model.cards import Excuse
from game.model.events import (
    Acclaimed,
    Blamed,
    Contradicted,
    Event,
    Interrupted,
    Joined,
    Questioned,
    Said,
    Told,
    Withered,
)
from game.model.phases import Verdict
from game.model.players import Seat
from game.model.table import Shown, Table
from game.session.messages import Acclaim, DeviceId
from game.session.room import MAX_LAUGHED_AT, Laughs, Room

_FINALISTS = 4
_MOST_WITHOUT_LAUGHS = 12
_MOST_VOTES_A_DEVICE = 10  # changes of mind included, since each is kept in the log


@dataclass(frozen=True)
class Nominee:
    seat: Seat
    excuse: Excuse
    words: str = ""  # if its story was typed
    laughs: int = 0
    votes: int = 0
    tied: bool = False  # on votes, with one that it beat


def with_a_laugh(room: Room, shown: Shown) -> Room:
    """The excuse being told always keeps its count, so that it can overtake the others."""
    counts = Counter({(it.seat, it.excuse): it.count for it in room.laughs})
    count = counts.pop((shown.seat, shown.excuse.id), 0) + 1
    others = (Laughs(*key, count) for key, count in counts.most_common(MAX_LAUGHED_AT - 1))
    return replace(room, laughs=(*others, Laughs(shown.seat, shown.excuse.id, count)))


def nominees(room: Room, table: Table, story: Sequence[Event]) -> list[Nominee]:
    """Those with most laughs or, if there were hardly any, everybody's latest. None in solo."""
    if not isinstance(table.phase, Verdict) or len(table.everyone) - len(table.bots) < 2:
        return []
    laughs = {(it.seat, it.excuse): it.count for it in room.laughs}
    told = [
        replace(it, laughs=laughs.get((it.seat, it.excuse.id), it.laughs)) for it in _told(story)
    ]
    laughed = sorted((it for it in told if it.laughs), key=lambda it: -it.laughs)
    if len(laughed) >= 2:
        return laughed[:_FINALISTS]
    others = _by_turns([it for it in reversed(told) if not (it.laughs or it.seat in table.bots)])
    chosen = [*laughed, *others][:_MOST_WITHOUT_LAUGHS]
    return chosen if len(chosen) >= 2 else []


def best_excuse(story: Sequence[Event]) -> Nominee | None:
    """Most votes wins. Laughs settle a tie, and then whichever was told first."""
    voted = [it for it in _told(story) if it.votes]
    best = max(voted, key=lambda it: (it.votes, it.laughs), default=None)
    return best and replace(best, tied=sum(it.votes == best.votes for it in voted) > 1)


def ballots(story: Sequence[Event]) -> dict[DeviceId, Acclaimed]:
    return {event.voter: event for event in story if isinstance(event, Acclaimed)}


def may_vote_for(room: Room, device: DeviceId, nominee: Nominee) -> bool:
    """Nobody votes for their own, but a shared device speaks for all who are at it."""
    seats = [member.seat for member in room.members_on(device)]
    return bool(room.name_of(device)) and seats != [nominee.seat]


def cast_vote(
    room: Room, table: Table, story: Sequence[Event], device: DeviceId, vote: Acclaim
) -> list[Event]:
    earlier = sum(isinstance(event, Acclaimed) and event.voter == device for event in story)
    return [
        Acclaimed(device, it.seat, it.excuse, it.laughs)
        for it in nominees(room, table, story)
        if Acclaim(it.seat, it.excuse.id) == vote and may_vote_for(room, device, it)
        if earlier < _MOST_VOTES_A_DEVICE
    ]


def _told(story: Sequence[Event]) -> list[Nominee]:
    """Every Excuse played, with the next words of whoever played it, and its votes."""
    told: dict[tuple[Seat, Excuse], Nominee] = {}
    untold: dict[Seat, Excuse] = {}
    for event in story:
        if isinstance(event, Told | Interrupted | Contradicted) and event.excuse:
            told.setdefault((event.seat, event.excuse), Nominee(event.seat, event.excuse))
            untold[event.seat] = event.excuse
        elif isinstance(event, Said) and (card := untold.pop(event.seat, None)):
            told[event.seat, card] = Nominee(event.seat, card, event.text)
        elif isinstance(event, Blamed):
            untold.pop(event.seat, None)
        elif isinstance(event, Questioned | Withered):
            untold.clear()
    for vote in ballots(story).values():
        if it := told.get((vote.seat, vote.excuse)):
            told[vote.seat, vote.excuse] = replace(it, laughs=vote.laughs, votes=it.votes + 1)
    expelled = {event.seat for event in story if isinstance(event, Joined) and event.expelled}
    return [it for it in told.values() if it.seat not in expelled]


def _by_turns(told: list[Nominee]) -> Iterator[Nominee]:
    """One of each player's, then a second of each, and so on."""
    seen: Counter[Seat] = Counter()
    ranks = []
    for it in told:
        ranks.append(seen[it.seat])
        seen[it.seat] += 1
    return (it for _, it in sorted(zip(ranks, told, strict=True), key=lambda pair: pair[0]))
