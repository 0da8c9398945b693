"""Looking things up in the public log, from its end."""

from collections.abc import Iterator, Sequence

from game.model.cards import Excuse
from game.model.events import (
    Blamed,
    Contradicted,
    Event,
    Interrupted,
    Questioned,
    RoundBegan,
    Told,
    Withered,
)
from game.model.players import Seat

Log = Sequence[Event]


def turns(log: Log) -> Iterator[Log]:
    """The events of each turn, latest first. A Look or a new round starts a turn of nobody's."""
    end = len(log)
    for start in range(end - 1, -1, -1):
        event = log[start]
        heard = isinstance(event, Interrupted) and event.excuse is None
        if heard or start == 0 or isinstance(event, Questioned | Blamed | Withered | RoundBegan):
            yield log[start:end]
            end = start


def this_turn(log: Log) -> Log:
    return next(turns(log), ())


def owner(turn: Log) -> Seat | None:
    match turn:
        case [Questioned(seat) | Blamed(target=seat) | Interrupted(seat), *_]:
            return seat
    return None


def laid(event: Event, seat: Seat | None = None) -> Excuse | None:
    """The Excuse that an event shows, if this seat (or, with no seat, anyone) played it."""
    if isinstance(event, Told | Interrupted | Contradicted) and seat in (None, event.seat):
        return event.excuse
    return None


def last_card(log: Log, seat: Seat | None = None) -> Excuse | None:
    return next(filter(None, (laid(event, seat) for event in reversed(log))), None)


def thrown_at(events: Log, seat: Seat) -> list[tuple[Seat, Excuse]]:
    """Who interrupted this seat, and with which Excuse."""
    return [
        (event.seat, event.excuse)
        for event in events
        if isinstance(event, Interrupted | Contradicted) and event.target == seat and event.excuse
    ]


def since(log: Log, kinds: tuple[type, ...], seat: Seat | None = None) -> Log:
    """What came after the last event of these kinds (and of this seat)."""
    for position in range(len(log) - 1, -1, -1):
        event = log[position]
        if isinstance(event, kinds) and seat in (None, getattr(event, "seat", None)):
            return log[position + 1 :]
    return log
