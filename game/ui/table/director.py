"""What a device makes of new events: big moments, effects, sounds and sentences."""

from dataclasses import replace

from game.model.events import (
    MOMENT_SECONDS,
    Ended,
    Event,
    Explained,
    Joined,
    Left,
    Moment,
    PleaJudged,
    Quipped,
    Said,
    Substituted,
    Talk,
    Undone,
    Withered,
)
from game.model.phases import Plea, Verdict
from game.model.table import Table
from game.ui.core.pen import Pen
from game.ui.table import acting
from game.ui.table.controller import TableController
from game.ui.table.narration import sentence
from game.ui.table.overlord import may_give_reason
from game.ui.table.tale import story_lines
from game.ui.table.undo import UNDONE, undone_notice
from game.ui.table.voices import narrate, read_aloud

_TURNING_SECONDS = 1.6  # a plea's card, in moments.css
_CHOOSING_A_REASON_SECONDS = 5


class Director:
    def __init__(self, controller: TableController) -> None:
        self._controller, self._shell = controller, controller.shell
        self._moment_began = 0.0
        self._unacted: list[Event] = []  # they came after a big moment, and wait for it to pass
        table = controller.table
        self._dealt: Table | None = table if table.moves else None

    def witness(self, events: list[Event]) -> None:
        controller, shell, pen = self._controller, self._shell, Pen(self._shell.language)
        if any(not isinstance(event, Talk | Joined | Left | Substituted) for event in events):
            controller.moments.clear()  # somebody has moved on, or taken it back
            self._moment_began, self._unacted = shell.device.now(), []
            shell.notices = [notice for notice in shell.notices if notice.key != UNDONE]
        at_once: list[Event] = []
        for event in events:
            (self._unacted if controller.moments else at_once).append(event)
            self._note(pen, event)
        self._act(at_once)
        sentences = [sentence(pen, controller.client, event) for event in events]
        words = [pen.text(key, **values) for key, values in sentences]
        shell.device.announce(" ".join(words))
        lines = story_lines(controller.client) if shell.settings.narrator else []
        for event, said in zip(events, words, strict=True):
            if not isinstance(event, Talk | Joined) or event in lines:
                narrate(shell, said)

    def catch_up(self) -> float | None:
        controller = self._controller
        due = self._expire_moment() if controller.can.expire_moments else None
        if not controller.moments and self._dealt is not controller.table:
            if self._shell.device.wide():
                for effect in acting.dealing(self._dealt, controller.table):
                    self._shell.device.staging.show(effect)
            self._dealt = controller.table
        if self._unacted and not controller.moments:
            self._act([event for event in self._unacted if not isinstance(event, Moment | Talk)])
            self._unacted = []
        return due

    def _note(self, pen: Pen, event: Event) -> None:
        controller = self._controller
        if isinstance(event, Moment) and not self._opens_plea(event):
            controller.moments.append(event)
        elif isinstance(event, Quipped):
            read_aloud(controller, event)
            self._shell.store.heard.note(event.patterns)
        elif isinstance(event, Said):
            self._hear(event)
        elif isinstance(event, Explained):
            self._explain(event)
        elif isinstance(event, Undone):
            self._shell.notify(undone_notice(pen, controller.client, event))
        elif isinstance(event, Ended):
            self._shell.store.heard.save()
            controller.hide()  # or a curtain left up would show a hand of the rematch
            controller.starter = self._dealt = None

    def _hear(self, said: Said) -> None:
        controller = self._controller
        if said.seat in controller.client.seats:
            controller.starter = None
            controller.writing.draft.heard(said.text)
            controller.audience.draft.heard(said.text)
        if not any(line is said for line in story_lines(controller.client)):
            device = controller.audience.room.device_of(said.seat)
            controller.audience.show_heckle(device, controller.name(said.seat), said.text)

    def _explain(self, explained: Explained) -> None:
        moments = self._controller.moments
        if moments and isinstance(look := moments[-1], Withered):
            moments[-1] = replace(look, reason=explained.reason)
            self._moment_began = self._shell.device.now()

    def _opens_plea(self, event: Moment) -> bool:
        """The plea's own screen shows the third Look."""
        phase = self._controller.table.phase
        return isinstance(phase, Plea) and event.seat in phase.pleading

    def _act(self, events: list[Event]) -> None:
        controller, shell = self._controller, self._shell
        if sounds := [sound for event in events if (sound := acting.sound_of(event))]:
            shell.play_sound(sounds[-1], audible=controller.audience.audible)
        pen, table = Pen(shell.language), controller.table
        effects = [effect for event in events for effect in acting.flights(table, event)]
        loud = (acting.proclamation(pen, controller.client, event) for event in reversed(events))
        over = isinstance(table.phase, Verdict) and not controller.moments
        if (last := next(filter(None, loud), None)) and table.moves and not over:
            effects.append(last)
        for effect in effects:
            shell.device.staging.show(effect)

    def _expire_moment(self) -> float | None:
        controller, now = self._controller, self._shell.device.now()
        if self._shell.settings.looks_wait and controller.client.seats:
            return None
        if controller.moments and now >= self._moment_ends:
            controller.moments.pop(0)
            self._moment_began = now
        return self._moment_ends if controller.moments else None

    @property
    def _moment_ends(self) -> float:
        moment = self._controller.moments[0]
        turning = isinstance(moment, PleaJudged) and moment.card is not None
        choosing = may_give_reason(self._controller)
        extra = _TURNING_SECONDS * turning + _CHOOSING_A_REASON_SECONDS * choosing
        return self._moment_began + MOMENT_SECONDS + extra
