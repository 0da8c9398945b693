"""Choosing lines that fit: new ones if there are any, and otherwise those heard longest ago."""

from collections.abc import Iterator, Mapping, Sequence

from game.bots.book import pool
from game.bots.dice import LoadedDice
from game.bots.topics import Topic
from game.bots.wording import LONGEST_LINE, Piece, line_of, pattern_of, word
from game.locales import LOADED
from game.model.events import Event, Quipped
from game.model.players import Seat
from game.rules.chance import roll

Part = tuple[Piece, ...]  # a sentence, or a frame and its tale; empty if there is nothing to say


def length(part: Part) -> int:
    """At its longest among the languages at hand, or 0 if one of them cannot say it."""
    lengths = [len(word(part, language, exactly=True)) for language in LOADED]
    return max(lengths) if all(lengths) else 0


class _Spent:
    """Where in a log each pattern was last used. Asked again, it reads only what is new."""

    def __init__(self) -> None:
        self._log: Sequence[Event] = ()
        self._length = 0
        self._last: Event | None = None  # an undo replaces it
        self._names: dict[str, int] = {}

    def in_(self, log: Sequence[Event]) -> dict[str, int]:
        read = self._length
        if not (log is self._log and 0 < read <= len(log) and log[read - 1] is self._last):
            read, self._names = 0, {}
        for at, event in enumerate(log[read:], read):
            if type(event) is Quipped:
                self._names |= dict.fromkeys(event.patterns, at)
        self._log, self._length, self._last = log, len(log), log[-1] if log else None
        return dict(self._names)


_SPENT = _Spent()


class Voice:
    """Lasts for one act. A pool is named `voice.purpose`, and a pattern `voice.purpose#number`."""

    def __init__(self, seat: Seat, log: Sequence[Event], dice: str) -> None:
        self.seat, self.dice = seat, dice
        self._now = len(log)
        self._used = _SPENT.in_(log)
        self._heard: Mapping[str, int] = dice.heard if isinstance(dice, LoadedDice) else {}

    def aside(self, *pools: str, **topics: Topic | None) -> Quipped | None:
        """For a remark that nobody would miss, and so is never repeated."""
        return self.join(self.part(pools, topics, only_new=True))

    def say(self, *pools: str, **topics: Topic | None) -> Quipped | None:
        return self.join(self.part(pools, topics))

    def part(
        self,
        pools: Sequence[str],
        topics: dict[str, Topic | None],
        room: int = LONGEST_LINE,
        tale: Part = (),
        *,
        only_new: bool = False,
    ) -> Part:
        """From the first pool that still has a new line for these topics, if any has."""
        known = {slot: topic for slot, topic in topics.items() if topic is not None}
        known |= {"tale": ""} if tale else {}
        for pattern in self._freshest_first(pools, only_new=only_new):
            if 0 < length(part := ((pattern, known), *tale)) <= room:
                self._used[pattern] = self._now
                return part
        return ()

    def join(self, *parts: Part) -> Quipped | None:
        pieces = [piece for part in parts for piece in part]
        return line_of(self.seat, pieces) if pieces else None

    def _freshest_first(self, pools: Sequence[str], *, only_new: bool) -> Iterator[str]:
        stale: list[str] = []
        for name in pools:
            size = max(len(pool(language, name)) for language in LOADED)
            patterns = [pattern_of(name, number) for number in range(size)]
            left = [it for it in patterns if it not in self._used and it not in self._heard]
            stale += (it for it in patterns if it in self._used or it in self._heard)
            while left:
                yield left.pop(roll(self.dice, f"{name}/{len(left)}", len(left)))
        if not only_new:
            yield from sorted(
                stale, key=lambda it: (self._used.get(it, -1), self._heard.get(it, 0))
            )
