"""Evenings, and who won and lost in each. They are worked out from the chronicles."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from game.chronicle.record import GameResult, Person
from game.locales import INDEX

EVENING_GAP_MS = 6 * 60 * 60 * 1000


@dataclass
class Score:
    person: Person
    played: int = 0
    won: int = 0
    lost: int = 0
    looks: int = 0
    acclaimed: int = 0


def evenings(
    latest_first: Iterable[GameResult], breaks: Sequence[int]
) -> Iterator[list[GameResult]]:
    """An evening ends after six hours with no verdict, or when a new tally is asked for."""
    games: list[GameResult] = []
    for result in latest_first:
        if games and not same_evening(result.ended_at, games[-1].ended_at, breaks):
            yield games
            games = []
        games.append(result)
    if games:
        yield games


def same_evening(earlier: int, later: int, breaks: Sequence[int]) -> bool:
    return later - earlier < EVENING_GAP_MS and not any(earlier <= b < later for b in breaks)


def scores(evening: Sequence[GameResult], own_name: str = "") -> list[Score]:
    """People are known by name. Solo play's stock names are the device owner's."""
    by_name: dict[str, Score] = {}
    stock = [words[key] for words in INDEX.values() for key in ("solo.minion", "solo.overlord")]
    named = (p.name for result in evening for p in result.people if p.name in stock)
    own_name = own_name or next(named, "")
    for result in (result for result in evening if not result.unplayed):
        names = {person.name for person in result.people}
        alias = names.intersection(stock) if own_name not in names.difference(stock) else set()
        people = [replace(p, name=own_name) if p.name in alias else p for p in result.people]
        for person in people:
            score = by_name.setdefault(person.name.casefold(), Score(person))
            score.won += person.winner
            score.lost += person.culprit
            score.looks += person.looks
            score.acclaimed += person.acclaimed
        # A set, since one may leave and return.
        for name in {person.name.casefold() for person in people}:
            by_name[name].played += 1
    return sorted(
        by_name.values(), key=lambda s: (-s.won, -s.acclaimed, s.lost, s.looks, -s.played)
    )
