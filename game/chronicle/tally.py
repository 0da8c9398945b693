"""Evenings, and who won and lost in each. They are worked out from the chronicles."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from game.chronicle.record import GameResult, Person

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


def scores(evening: Sequence[GameResult]) -> list[Score]:
    """People are known from game to game by name."""
    by_name: dict[str, Score] = {}
    for result in evening:
        for person in result.people:
            score = by_name.setdefault(person.name.casefold(), Score(person))
            score.won += person.winner
            score.lost += person.culprit
            score.looks += person.looks
            score.acclaimed += person.acclaimed
        # A set, since one may leave and return.
        for name in {person.name.casefold() for person in result.people}:
            by_name[name].played += 1
    return sorted(
        by_name.values(), key=lambda s: (-s.won, -s.acclaimed, s.lost, s.looks, -s.played)
    )
