"""Who was most blamed, who interrupted most, and the like. A tie is shared."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.chronicle.record import Chronicle, Deed, Person
from game.model.cards import Text

_ALWAYS_GIVEN = ("blamed", "interrupting")
_MOST_HOLDERS = 3  # of any other award; more than this, and it tells nobody apart


@dataclass(frozen=True)
class Award:
    kind: str
    holders: tuple[Person, ...]
    count: int
    tied: bool = False


def awards_won(chronicle: Chronicle, translate: Callable[[Text], str]) -> Iterator[Award]:
    if voted := chronicle.best:
        teller = tuple(person for person in chronicle.outcome.people if person.seat == voted.seat)
        yield Award("best", teller, voted.votes, voted.tied)
    people = [person for person in chronicle.outcome.people if not person.expelled]
    for kind, scores in _contests(chronicle, translate).items():
        best = max((scores[person.seat] for person in people), default=0)
        holders = tuple(person for person in people if best and scores[person.seat] == best)
        if kind in _ALWAYS_GIVEN or 0 < len(holders) <= _MOST_HOLDERS:
            yield Award(kind, holders, best)


def _contests(chronicle: Chronicle, translate: Callable[[Text], str]) -> dict[str, Counter[int]]:
    def doers(*deeds: Deed) -> Counter[int]:
        return Counter(entry.seat for entry in chronicle.of(*deeds))

    blamed = Counter(e.target for e in chronicle.of(Deed.BLAMED) if e.target is not None)
    withered = doers(Deed.WITHERED)
    words: Counter[int] = Counter()
    for entry in chronicle.of(Deed.SAID):
        words[entry.seat] += len(translate(chronicle.words(entry)).split())
    return {
        "blamed": blamed,
        "interrupting": doers(Deed.INTERRUPTED, Deed.CONTRADICTED),
        "blaming": doers(Deed.BLAMED),
        "unscathed": Counter({s: n for s, n in blamed.items() if s not in withered}),
        "spared": doers(Deed.SPARED, Deed.MERCY_STOOD),
        "wordy": words,
    }
