"""Who was most blamed, who interrupted most, and the like. A tie is shared."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from game.ui.chronicle.record import Chronicle, Deed, Person
from game.ui.chronicle.retelling import names
from game.ui.icons import Icon
from game.ui.pen import Pen

_ALWAYS_GIVEN = ("blamed", "interrupting")
_MOST_HOLDERS = 3  # of any other award; more than this, and it tells nobody apart


@dataclass(frozen=True)
class Award:
    kind: str
    icon: str
    holders: tuple[Person, ...]
    count: int

    def title(self, pen: Pen) -> str:
        return pen.text(f"award.{self.kind}")

    def names(self, pen: Pen) -> str:
        return names(pen, self.holders) or pen.text("award.nobody")

    def why(self, pen: Pen) -> str:
        return pen.text(f"award.{self.kind}.{'why' if self.count else 'none'}", count=self.count)


def awards(chronicle: Chronicle, pen: Pen) -> list[Award]:
    given = []
    for kind, icon, scores in _contests(chronicle, pen):
        best = max(scores.values(), default=0)
        holders = tuple(p for p in chronicle.outcome.people if best and scores[p.seat] == best)
        if kind in _ALWAYS_GIVEN or 0 < len(holders) <= _MOST_HOLDERS:
            given.append(Award(kind, icon, holders, best))
    return given


def _contests(chronicle: Chronicle, pen: Pen) -> Iterator[tuple[str, str, Counter[int]]]:
    def doers(*deeds: Deed) -> Counter[int]:
        return Counter(entry.seat for entry in chronicle.of(*deeds))

    blamed = Counter(e.target for e in chronicle.of(Deed.BLAMED) if e.target is not None)
    withered = doers(Deed.WITHERED)
    words: Counter[int] = Counter()
    for entry in chronicle.of(Deed.SAID):
        words[entry.seat] += len(pen.language.of(entry.words or {}).split())
    yield "blamed", Icon.SKULL, blamed
    yield "interrupting", Icon.INTERRUPT, doers(Deed.INTERRUPTED, Deed.CONTRADICTED)
    yield "blaming", Icon.BLAME, doers(Deed.BLAMED)
    yield "unscathed", Icon.HIDE, Counter({s: n for s, n in blamed.items() if s not in withered})
    yield "spared", Icon.MERCY, doers(Deed.SPARED, Deed.MERCY_STOOD)
    yield "wordy", Icon.INVENT, words
