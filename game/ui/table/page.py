"""The table: it reacts to what has happened, and puts the right screen together."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.model.events import (
    MOMENT_SECONDS,
    Blamed,
    Challenged,
    Contradicted,
    Ended,
    Event,
    Interrupted,
    Joined,
    Left,
    MercyStood,
    Moment,
    PleaJudged,
    Quipped,
    Said,
    Silenced,
    Substituted,
    Swapped,
    Talk,
    Told,
    Undone,
    Withered,
)
from game.model.phases import Plea, Verdict, Window
from game.session.session import Session
from game.ui.core.device import Sound
from game.ui.core.frame import Screen
from game.ui.core.markup import html
from game.ui.core.pen import Pen
from game.ui.core.shell import Page, Shell, earliest
from game.ui.table.bar import top_bar
from game.ui.table.controller import TableController, TableMode
from game.ui.table.dock import dock
from game.ui.table.moments import moment_screen, plea_screen
from game.ui.table.narration import sentence
from game.ui.table.seats import seats
from game.ui.table.stage import stage
from game.ui.table.undo import UNDONE, undone_notice
from game.ui.table.voices import read_aloud

if TYPE_CHECKING:
    from game.ui.table.verdict import VerdictScreen

_LOOK_SOUNDS = (Sound.FIRST_LOOK, Sound.SECOND_LOOK, Sound.THIRD_LOOK)


class TablePage(Page):
    def __init__(self, shell: Shell, session: Session, mode: TableMode) -> None:
        self.controller = TableController(shell, session, mode)
        self._moment_ends = 0.0
        self._turn: object = None
        self._fuse_heard: object = None
        self._embed_events = None
        if shell.device.embedding.active:
            from game.ui.table.embed_events import EmbedEvents

            self._embed_events = EmbedEvents(self.controller)

    @cached_property
    def _verdict(self) -> "VerdictScreen":
        from game.ui.table.verdict import VerdictScreen  # and all the chronicle's modules

        return VerdictScreen(self.controller)

    def conceal(self) -> None:
        if self.controller.curtained and self.controller.hand_showing:
            self.controller.shell.close()  # it may be showing one of the cards
            self.controller.hide()

    def catch_up(self) -> float | None:
        controller = self.controller
        controller.shell.report(controller.client)
        if events := controller.client.take_events():
            self._witness(events)
        if Ended in map(type, controller.client.log) or isinstance(controller.table.phase, Verdict):
            self._verdict.catch_up()
        if self._embed_events:
            self._embed_events.post_for(events)
        if controller.selection.lifted_for not in (None, controller.holder):
            controller.hide()  # or the turn would find the curtain up when it came back
        fuse = self._watch_fuse()
        if controller.can.buzz:
            self._call_player()
        return earliest(fuse, self._expire_moment() if controller.can.expire_moments else None)

    def redraw_key(self) -> object:
        controller = self.controller
        return controller.client.latest, len(controller.moments), controller.fuse_burnt

    def draw(self, pen: Pen) -> Screen:
        controller, table = self.controller, self.controller.table
        if controller.moments:
            return moment_screen(pen, controller, controller.moments[0])
        if isinstance(table.phase, Verdict):
            return self._verdict.draw(pen, table.phase)
        if isinstance(table.phase, Plea) and not table.short_handed:
            return plea_screen(pen, controller, table.phase)
        holding = "with-hand" if controller.hand_showing else "tv" if controller.spectating else ""
        body = html(
            '<div id="table" class="table {holding}">{bar}{seats}{stage}{dock}</div>',
            holding=holding,
            bar=top_bar(pen, controller),
            seats=seats(pen, controller),
            stage=stage(pen, controller),
            dock=dock(pen, controller),
        )
        name = "waiting" if table.short_handed else type(table.phase).__name__.lower()
        return Screen(name, body, table.moves)

    def _witness(self, events: list[Event]) -> None:
        controller, pen = self.controller, Pen(self.controller.shell.language)
        if any(not isinstance(event, Talk | Joined | Left | Substituted) for event in events):
            controller.moments.clear()  # somebody has moved on, or taken it back
            self._moment_ends = controller.shell.device.now() + MOMENT_SECONDS
            controller.shell.notices = [n for n in controller.shell.notices if n.key != UNDONE]
        for event in events:
            if isinstance(event, Moment) and not self._opens_plea(event):
                controller.moments.append(event)
            elif isinstance(event, Quipped):
                read_aloud(controller, event)
            elif isinstance(event, Said) and event.seat in controller.client.seats:
                controller.heard(event.text)
            elif isinstance(event, Undone):
                controller.shell.notify(undone_notice(pen, controller.client, event))
            elif isinstance(event, Ended):
                controller.hide()  # or a curtain left up would show a hand of the rematch
                controller.starter = None
        if sounds := [sound for event in events if (sound := _sound(event))]:
            controller.shell.play_sound(sounds[-1])
        sentences = (sentence(pen, controller.client, event) for event in events)
        controller.shell.device.announce(" ".join(pen.text(k, **values) for k, values in sentences))

    def _opens_plea(self, event: Moment) -> bool:
        """The plea's own screen shows the third Look."""
        phase = self.controller.table.phase
        return isinstance(phase, Plea) and event.seat in phase.pleading

    def _expire_moment(self) -> float | None:
        controller, now = self.controller, self.controller.shell.device.now()
        if controller.shell.settings.looks_wait and controller.client.seats:
            return None
        if controller.moments and now >= self._moment_ends:
            controller.moments.pop(0)
            self._moment_ends = now + MOMENT_SECONDS
        return self._moment_ends if controller.moments else None

    def _call_player(self) -> None:
        """A window asks everybody, so only a turn of one's own buzzes."""
        controller = self.controller
        turn = [] if isinstance(controller.table.phase, Window) else controller.awaited_here
        if turn and turn != self._turn and not controller.moments:
            controller.shell.play_sound(Sound.YOUR_TURN)
        if not controller.moments:
            self._turn = turn

    def _watch_fuse(self) -> float | None:
        controller, fuse = self.controller, self.controller.client.countdown
        if fuse is None or fuse is self._fuse_heard:
            return None
        if not controller.fuse_burnt:
            return controller.client.countdown_ends
        self._fuse_heard = fuse
        if controller.traits.has_fuse:
            controller.shell.play_sound(Sound.FUSE_OUT)
        return None


def _sound(event: Event) -> Sound | None:
    match event:
        case Told() | Swapped():
            return Sound.CARD
        case Blamed():
            return Sound.BLAME
        case Interrupted() | Contradicted() | Challenged() | Silenced():
            return Sound.CUT_IN
        case Withered(looks=looks):
            return _LOOK_SOUNDS[min(looks, len(_LOOK_SOUNDS)) - 1]
        case PleaJudged(spared=True) | MercyStood():
            return Sound.SPARED
        case PleaJudged():
            return Sound.DOOM
    return None
