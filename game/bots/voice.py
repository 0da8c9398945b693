"""Choosing lines that fit and that nobody has used in this game."""

from collections.abc import Iterator, Sequence

from game.bots.book import pool
from game.bots.topics import Topic
from game.bots.wording import LONGEST_LINE, Piece, line_of, word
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
    """The patterns used in a log. Asked about the same log again, it reads only what is new."""

    def __init__(self) -> None:
        self._log: Sequence[Event] = ()
        self._length = 0
        self._last: Event | None = None  # an undo replaces it
        self._names: set[str] = set()

    def in_(self, log: Sequence[Event]) -> set[str]:
        read = self._length
        if not (log is self._log and 0 < read <= len(log) and log[read - 1] is self._last):
            read, self._names = 0, set()
        self._names.update(name for e in log[read:] if type(e) is Quipped for name in e.patterns)
        self._log, self._length, self._last = log, len(log), log[-1] if log else None
        return set(self._names)


_SPENT = _Spent()


class Voice:
    """Lasts for one act. A pool is named `voice.purpose`, and a pattern `voice.purpose#number`."""

    def __init__(self, seat: Seat, log: Sequence[Event], dice: str) -> None:
        self.seat, self.dice = seat, dice
        self.used = _SPENT.in_(log)

    def say(self, *pools: str, **topics: Topic | None) -> Quipped | None:
        return self.join(self.part(pools, topics))

    def part(
        self,
        pools: Sequence[str],
        topics: dict[str, Topic | None],
        room: int = LONGEST_LINE,
        tale: Part = (),
    ) -> Part:
        """A fresh line from the first pool that still has one for these topics."""
        known = {slot: topic for slot, topic in topics.items() if topic is not None}
        known |= {"tale": ""} if tale else {}
        for pattern in self._fresh(pools):
            if 0 < length(part := ((pattern, known), *tale)) <= room:
                self.used.add(pattern)
                return part
        return ()

    def join(self, *parts: Part) -> Quipped | None:
        pieces = [piece for part in parts for piece in part]
        return line_of(self.seat, pieces) if pieces else None

    def _fresh(self, pools: Sequence[str]) -> Iterator[str]:
        for name in pools:
            size = max(len(pool(language, name)) for language in LOADED)
            left = [f"{name}#{n}" for n in range(size) if f"{name}#{n}" not in self.used]
            while left:
                yield left.pop(roll(self.dice, f"{name}/{len(left)}", len(left)))
