"""Choosing lines that fit and that nobody has used in this game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.bots.grammar import Filler, can_fill, fill
from game.bots.lines import LANGUAGES
from game.bots.topics import Topic
from game.model.events import Event, Quipped
from game.model.players import Seat
from game.rules.chance import roll

LONGEST_LINE = 170  # what a phone's bubble holds


@dataclass(frozen=True)
class Part:
    text: dict[str, str]
    patterns: tuple[str, ...]

    @property
    def length(self) -> int:
        return max(map(len, self.text.values()))

    @property
    def topic(self) -> Topic:
        return {language: Filler(words) for language, words in self.text.items()}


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
        *,
        clause: bool = False,
    ) -> Part | None:
        """A fresh line from the first pool that still has one for these topics."""
        fillers = {
            language: {slot: topic[language] for slot, topic in topics.items() if topic}
            for language in LANGUAGES
        }
        for pattern, moulds in self._fresh(pools):
            if all(can_fill(moulds[language], fillers[language]) for language in LANGUAGES):
                text = {
                    language: fill(moulds[language], fillers[language], book, clause=clause)
                    for language, book in LANGUAGES.items()
                }
                if (part := Part(text, (pattern,))).length <= room:
                    self.used.add(pattern)
                    return part
        return None

    def join(self, *parts: Part | None) -> Quipped | None:
        said = [part for part in parts if part]
        text = {language: " ".join(part.text[language] for part in said) for language in LANGUAGES}
        patterns = tuple(pattern for part in said for pattern in part.patterns)
        return Quipped(self.seat, text, patterns) if said else None

    def _fresh(self, pools: Sequence[str]) -> Iterator[tuple[str, dict[str, str]]]:
        for pool in pools:
            voice, purpose = pool.split(".", 1)
            lines = {code: book.voices[voice].get(purpose, ()) for code, book in LANGUAGES.items()}
            left = [n for n in range(len(lines["en"])) if f"{pool}#{n}" not in self.used]
            while left:
                number = left.pop(roll(self.dice, f"{pool}/{len(left)}", len(left)))
                yield f"{pool}#{number}", {code: moulds[number] for code, moulds in lines.items()}
