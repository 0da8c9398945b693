"""What somebody has made of their games alone with bots: favour, rank, and each day's mission."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.bots.tastes import TASTES, Taste, taste_of
from game.model.cards import Text
from game.model.events import Event, Quipped, Said, Told
from game.model.marks import Grade, Mark
from game.model.phases import Verdict
from game.model.players import Seat
from game.model.table import Table
from game.session.documents import Migration
from game.session.storage.local_document import LocalDocument
from game.session.storage.ports import Storage

MIGRATIONS: tuple[Migration, ...] = ()
CAREER = "career"
# The favour at which each rank begins. Each of the first five brings the next Overlord.
RANKS = (0, 25, 70, 140, 240, 380, 560, 800)
SURVIVAL_FAVOUR = 10
_GAMES_KEPT = 20  # in which favour may yet change
_DAYS_KEPT = 400
DAY_MS = 24 * 60 * 60 * 1000


@dataclass(frozen=True)
class Story:
    words: str
    card: Text
    merit: int
    overlord: str


@dataclass(frozen=True)
class Performance:
    """In one game, so far."""

    game: str
    favour: int = 0
    grades: tuple[Grade, ...] = ()
    over: bool = False
    survived: bool = False


@dataclass(frozen=True)
class Daily:
    day: int  # since 1970, in UTC, so that it is one day for everyone
    performance: Performance


@dataclass(frozen=True)
class Career:
    favour: int = 0
    games: int = 0
    survived: int = 0
    best: Story | None = None
    learnt: frozenset[str] = frozenset()  # the Overlords whose taste has been pleased
    recent: tuple[Performance, ...] = ()
    dailies: tuple[Daily, ...] = ()
    chosen: str = ""  # the Overlord to serve, if not the latest

    @property
    def rank(self) -> int:
        return rank_of(self.favour)

    @property
    def overlords(self) -> Sequence[Taste]:
        return TASTES[: self.rank + 1]

    @property
    def overlord(self) -> Taste:
        return next((it for it in self.overlords if it.name == self.chosen), self.overlords[-1])

    def daily(self, day: int) -> Performance | None:
        return next((it.performance for it in self.dailies if it.day == day), None)

    def streak(self, today: int) -> int:
        days = {it.day for it in self.dailies}
        last = today if today in days else today - 1
        return next(count for count in range(len(days) + 1) if last - count not in days)


def career_document(storage: Storage) -> LocalDocument[Career]:
    return LocalDocument(storage, CAREER, "career", Career(), MIGRATIONS)


def rank_of(favour: int) -> int:
    return bisect_right(RANKS, favour) - 1


def day_of(date: int) -> int:
    return date // DAY_MS


def performance_in(game: str, table: Table, story: Sequence[Event], seat: Seat) -> Performance:
    """Words that the Overlord was unsure of, or that were out of turn, neither earn nor cost."""
    markings = [e.marking for e in story if isinstance(e, Quipped) and e.marking]
    own = [it for it in markings if it.seat == seat and Mark.CHATTER not in it.marks]
    culprits = table.phase.culprits if isinstance(table.phase, Verdict) else ()
    survived = bool(culprits) and seat not in culprits
    earned = max(0, sum(it.merit for it in own if it.grade is not Grade.NEUTRAL))
    grades = tuple(it.grade for it in own)
    return Performance(game, earned + SURVIVAL_FAVOUR * survived, grades, bool(culprits), survived)


def with_performance(career: Career, now: Performance, day: int | None) -> Career:
    """In place of what that game had earned before. Only a day's first finished mission counts."""
    before = next((it for it in career.recent if it.game == now.game), Performance(now.game))
    others = (it for it in career.recent if it.game != now.game)
    fresh = day is not None and now.over and career.daily(day) is None
    dailies = (*career.dailies, Daily(day, now)) if fresh and day is not None else career.dailies
    favour = max(0, career.favour + now.favour - before.favour)
    return replace(
        career,
        favour=favour,
        games=max(0, career.games + now.over - before.over),
        survived=max(0, career.survived + now.survived - before.survived),
        recent=(*others, replace(now, grades=()))[-_GAMES_KEPT:],
        dailies=dailies[-_DAYS_KEPT:],
        chosen=career.chosen if len(TASTES[: rank_of(favour) + 1]) == len(career.overlords) else "",
    )


def with_stories(career: Career, table: Table, story: Sequence[Event], seat: Seat) -> Career:
    """Keeps the best of them, and notes whose taste they have pleased."""
    names = {player.seat: player.name for player in table.everyone}
    words, card = "", None
    for event in story:
        if isinstance(event, Told) and event.seat == seat:
            card = event.excuse
        elif isinstance(event, Said) and event.seat == seat:
            words = event.text
        elif isinstance(event, Quipped) and (marking := event.marking) and marking.seat == seat:
            judge = names.get(event.seat, "")
            if taste_of(judge).name == judge and taste_of(judge).loves in marking.marks:
                career = replace(career, learnt=career.learnt | {judge})
            better = marking.merit > (career.best.merit if career.best else 0)
            if card and better and Mark.CARD in marking.marks:
                career = replace(career, best=Story(words, card.title, marking.merit, judge))
    return career


def merged(here: Career, other: Career) -> Career:
    """For a backup: the further of the two, with whatever else only one of them has."""
    dailies = {it.day: it for it in (*other.dailies, *here.dailies)}
    stories = filter(None, (here.best, other.best))
    return replace(
        max(here, other, key=lambda career: career.favour),
        best=max(stories, key=lambda story: story.merit, default=None),
        learnt=here.learnt | other.learnt,
        dailies=tuple(dailies[day] for day in sorted(dailies))[-_DAYS_KEPT:],
    )
