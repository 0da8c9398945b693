"""When the bots act: late enough for people to read the last line, and to cut in."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from game.model.events import (
    MOMENT_SECONDS,
    Discarded,
    Event,
    MissionSet,
    Moment,
    Polled,
    Quipped,
    Said,
    Told,
)
from game.model.phases import Answering, Plea, Turn, Verdict
from game.model.players import Seat
from game.model.table import Table
from game.rules.floor import awaited, speaker
from game.session.game import Game
from game.session.storytelling import open_poll, story_owed

if TYPE_CHECKING:
    from game.session.server.bot_driver import BotAction, BotDriver

THINKING_SECONDS = 0.8
LISTENING_SECONDS = 6  # for a person to tell a card to a human Overlord
STALLING_SECONDS = (30, 75)
FAST_SECONDS = 0.05
_GLANCE_SECONDS = 1.5
_AFTER_A_MOMENT_SECONDS = MOMENT_SECONDS + 0.5
_LETTERS_A_SECOND = 20
_LONGEST_SECONDS = 10


class BotScheduler:
    def __init__(
        self, game: Game, lines_heard: Callable[[], Mapping[str, int]], *, fast: bool
    ) -> None:
        self._lines_heard = lines_heard
        self.due: float | None = None
        self._game = game
        self._fast = fast
        self._heard = len(game.log)
        self._moves = game.state.table.moves
        self._ready_at: float | None = None
        self._quiet_since = 0.0
        self._stalls = 0
        self._hurried = False

    def hurry(self) -> None:
        self._hurried = True

    def tick(self, now: float, *, held: bool) -> "Iterator[BotAction]":
        """Carry out each action before taking the next. `held` says that people are busy."""
        hurried, self._hurried, self.due = self._hurried, False, None
        if not self._playing:
            return
        judging = self._notice_people(now)
        if hurried:
            self._ready_at = now
        elif held and not judging:
            self._ready_at = max(self._ready_at or now, now + self._paced(THINKING_SECONDS))
            self._quiet_since = now
            return
        if (poll := open_poll(self._table, self._game.log)) and (hurried or not poll.waiting):
            yield self._driver.close(poll)
            self._ready_at = now
        while (due := self._next_due()) is not None and due <= now:
            yield from self._act(now)
        self.due = due

    @property
    def _table(self) -> Table:
        return self._game.state.table

    @property
    def _playing(self) -> bool:
        table = self._table
        return bool(table.bots) and not table.short_handed and not isinstance(table.phase, Verdict)

    @cached_property
    def _driver(self) -> "BotDriver":
        from game.session.server.bot_driver import BotDriver  # and all that bots know

        return BotDriver(self._game, self._lines_heard())

    def _notice_people(self, now: float) -> bool:
        """Whether a person has just finished a story, or the table its vote."""
        moved, news = self._moves != self._table.moves, self._catch_up()
        due = news and (self._driver.occasion or self._driver.provoked)
        judging = bool(due or (news and isinstance(news[-1], Polled)))
        if self._ready_at is None:
            self._rest(now, self._pause_after(self._game.log[-2:]))
        elif judging:
            self._rest(now, 0)  # or the speaker could pass the blame before being judged
        elif any(isinstance(event, Told) for event in news) and isinstance(self._table.phase, Turn):
            self._rest(now, LISTENING_SECONDS)
        elif news and all(isinstance(event, Said) for event in news):
            self._rest(now, max(THINKING_SECONDS, self._ready_at - now))
        elif news or (moved and set(awaited(self._table)) <= set(self._table.bots)):
            self._rest(now, max(THINKING_SECONDS, self._moment_after(news)))
        return judging

    def _catch_up(self) -> list[Event]:
        news = self._game.log[self._heard :]
        self._heard, self._moves = len(self._game.log), self._table.moves
        for event in news:
            self._driver.hear(event)
        return news

    def _next_due(self) -> float | None:
        table, log = self._table, self._game.log
        if not self._playing or open_poll(table, log):
            return None
        if self._may_act():
            return self._ready_at
        if self._staller() is None or self._stalls >= len(STALLING_SECONDS):
            return None
        return self._quiet_since + STALLING_SECONDS[self._stalls]

    def _may_act(self) -> bool:
        return story_owed(self._table, self._game.story) is None and self._driver.has_more()

    def _staller(self) -> Seat | None:
        """The person whom a bot Overlord is waiting for."""
        table = self._table
        seat = speaker(table) if isinstance(table.phase, Turn | Answering) else None
        waiting = table.overlord in table.bots and seat not in table.bots
        return seat if waiting else None

    def _act(self, now: float) -> "Iterator[BotAction]":
        if not self._may_act() and (seat := self._staller()) is not None:
            self._stalls += 1
            yield self._driver.hurry(seat, self._stalls)
            self._catch_up()
        elif action := self._driver.next_action():
            yield action
            self._rest(now, self._pause_after(self._catch_up()))

    def _pause_after(self, events: Sequence[Event]) -> float:
        lines = [text for e in events if isinstance(e, Quipped) for text in e.text.values()]
        missions = (e.mission for e in events if isinstance(e, MissionSet) and e.mission)
        lines += (text for mission in missions for text in mission.text.values())
        if all(isinstance(event, Discarded) for event in events):
            return 0
        reading = _GLANCE_SECONDS + max(map(len, lines), default=0) / _LETTERS_A_SECOND
        return min(_LONGEST_SECONDS, max(reading, self._moment_after(events)))

    def _rest(self, now: float, seconds: float) -> None:
        self._ready_at = now + self._paced(seconds)
        self._quiet_since, self._stalls = now, 0

    def _paced(self, seconds: float) -> float:
        return min(seconds, FAST_SECONDS) if self._fast else seconds

    def _moment_after(self, events: Sequence[Event]) -> float:
        """A third Look leads straight to the plea, which should be there before it is judged."""
        big = any(isinstance(event, Moment) for event in events)
        return _AFTER_A_MOMENT_SECONDS if big and not isinstance(self._table.phase, Plea) else 0
