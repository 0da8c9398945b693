"""The table: it reacts to what has happened, and puts the right screen together."""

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
from game.session.session import Sitting
from game.ui.core.device import Cue
from game.ui.core.frame import Screen
from game.ui.core.markup import html
from game.ui.core.pen import Pen
from game.ui.core.shell import Page, Shell, earliest
from game.ui.table.bar import top_bar
from game.ui.table.controller import Control, Venue
from game.ui.table.dock import dock
from game.ui.table.moments import moment_screen, plea_screen
from game.ui.table.narration import sentence
from game.ui.table.seats import seats
from game.ui.table.stage import stage
from game.ui.table.undo import UNDONE, undone_notice
from game.ui.table.verdict import VerdictScreen
from game.ui.table.voices import read_aloud

_LOOK_CUES = (Cue.FIRST_LOOK, Cue.SECOND_LOOK, Cue.THIRD_LOOK)


class TablePage(Page):
    def __init__(self, shell: Shell, sitting: Sitting, venue: Venue) -> None:
        self.control = Control(shell, sitting, venue)
        self._moment_ends = 0.0
        self._turn: object = None
        self._verdict = VerdictScreen(self.control)
        self._fuse_heard: object = None
        self._herald = None
        if shell.device.embedding.active:
            from game.ui.table.embed_events import Herald

            self._herald = Herald(self.control)

    def conceal(self) -> None:
        if self.control.curtained and self.control.hand_showing:
            self.control.shell.close()  # it may be showing one of the cards
            self.control.hide()

    def catch_up(self) -> float | None:
        control = self.control
        control.shell.report(control.guest)
        if events := control.guest.take_events():
            self._witness(events)
        self._verdict.catch_up()
        if self._herald:
            self._herald.proclaim(events)
        if control.grip.lifted_for not in (None, control.holder):
            control.hide()  # or the turn would find the curtain up when it came back
        fuse = self._watch_fuse()
        if control.can.buzz:
            self._call_player()
        return earliest(fuse, self._expire_moment() if control.can.expire_moments else None)

    def outlook(self) -> object:
        control = self.control
        return control.guest.latest, len(control.moments), control.fuse_burnt

    def draw(self, pen: Pen) -> Screen:
        control, table = self.control, self.control.table
        if control.moments:
            return moment_screen(pen, control, control.moments[0])
        if isinstance(table.phase, Verdict):
            return self._verdict.draw(pen, table.phase)
        if isinstance(table.phase, Plea) and not table.short_handed:
            return plea_screen(pen, control, table.phase)
        body = html(
            '<div id="table" class="table {holding}">{bar}{seats}{stage}{dock}</div>',
            holding="with-hand" if control.hand_showing else "tv" if control.spectating else "",
            bar=top_bar(pen, control),
            seats=seats(pen, control),
            stage=stage(pen, control),
            dock=dock(pen, control),
        )
        name = "waiting" if table.short_handed else type(table.phase).__name__.lower()
        return Screen(name, body, table.moves)

    def _witness(self, events: list[Event]) -> None:
        control, pen = self.control, Pen(self.control.shell.language)
        if any(not isinstance(event, Talk | Joined | Left | Substituted) for event in events):
            control.moments.clear()  # somebody has moved on, or taken it back
            self._moment_ends = control.shell.device.now() + MOMENT_SECONDS
            control.shell.notices = [n for n in control.shell.notices if n.key != UNDONE]
        for event in events:
            if isinstance(event, Moment) and not self._opens_plea(event):
                control.moments.append(event)
            elif isinstance(event, Quipped):
                read_aloud(control, event)
            elif isinstance(event, Said) and event.seat in control.guest.seats:
                control.heard(event.text)
            elif isinstance(event, Undone):
                control.shell.notify(undone_notice(pen, control.guest, event))
            elif isinstance(event, Ended):
                control.hide()  # or a curtain left up would show a hand of the rematch
                control.starter = None
        if cues := [cue for event in events if (cue := _cue(event))]:
            control.shell.cue(cues[-1])
        sentences = (sentence(pen, control.guest, event) for event in events)
        control.shell.device.announce(" ".join(pen.text(k, **values) for k, values in sentences))

    def _opens_plea(self, event: Moment) -> bool:
        """The plea's own screen shows the third Look."""
        phase = self.control.table.phase
        return isinstance(phase, Plea) and event.seat in phase.pleading

    def _expire_moment(self) -> float | None:
        control, now = self.control, self.control.shell.device.now()
        if control.shell.settings.looks_wait and control.guest.seats:
            return None
        if control.moments and now >= self._moment_ends:
            control.moments.pop(0)
            self._moment_ends = now + MOMENT_SECONDS
        return self._moment_ends if control.moments else None

    def _call_player(self) -> None:
        """A window asks everybody, so only a turn of one's own buzzes."""
        control = self.control
        turn = [] if isinstance(control.table.phase, Window) else control.awaited_here
        if turn and turn != self._turn and not control.moments:
            control.shell.cue(Cue.YOUR_TURN)
        if not control.moments:
            self._turn = turn

    def _watch_fuse(self) -> float | None:
        control, fuse = self.control, self.control.guest.countdown
        if fuse is None or fuse is self._fuse_heard:
            return None
        if not control.fuse_burnt:
            return control.guest.countdown_ends
        self._fuse_heard = fuse
        if control.traits.has_fuse:
            control.shell.cue(Cue.FUSE_OUT)
        return None


def _cue(event: Event) -> Cue | None:
    match event:
        case Told() | Swapped():
            return Cue.CARD
        case Blamed():
            return Cue.BLAME
        case Interrupted() | Contradicted() | Challenged() | Silenced():
            return Cue.CUT_IN
        case Withered(looks=looks):
            return _LOOK_CUES[min(looks, len(_LOOK_CUES)) - 1]
        case PleaJudged(spared=True) | MercyStood():
            return Cue.SPARED
        case PleaJudged():
            return Cue.DOOM
    return None
