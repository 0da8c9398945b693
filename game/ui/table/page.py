"""The table: it reacts to what has happened, and puts the right screen together."""

from game.model.events import (
    Blamed,
    Challenged,
    Contradicted,
    Ended,
    Event,
    Interrupted,
    Joined,
    MercyStood,
    PleaJudged,
    Silenced,
    Swapped,
    Told,
    Undone,
    Withered,
)
from game.model.faults import Fault
from game.model.phases import Plea, Verdict
from game.session.sitting import Sitting
from game.session.storage import Trouble
from game.ui.device import Cue
from game.ui.frame import Screen
from game.ui.markup import html
from game.ui.pen import Pen
from game.ui.shell import Shell
from game.ui.table.bar import top_bar
from game.ui.table.control import Control
from game.ui.table.dock import dock
from game.ui.table.moments import moment_screen, plea_screen
from game.ui.table.narration import Moment, sentence
from game.ui.table.seats import seats
from game.ui.table.stage import stage
from game.ui.table.verdict import VerdictScreen

_LOOK_CUES = (Cue.FIRST_LOOK, Cue.SECOND_LOOK, Cue.THIRD_LOOK)


class TablePage:
    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        self.control = Control(shell, sitting)
        self._verdict = VerdictScreen(self.control)
        self._fuse_heard: object = None

    def conceal(self) -> None:
        if self.control.curtained and self.control.hand_showing:
            self.control.shell.close()  # it may be showing one of the cards
            self.control.hide()

    def catch_up(self) -> float | None:
        control, events = self.control, []
        for news in control.sitting.take_news():
            if isinstance(news, Fault):
                control.shell.refuse(news)
            elif isinstance(news, Trouble):
                control.shell.warn(news)
            else:
                events.append(news)
        if events:
            self._witness(events)
        return self._watch_fuse()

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
            holding="with-hand" if control.hand_showing else "",
            bar=top_bar(pen, control),
            seats=seats(pen, control),
            stage=stage(pen, control),
            dock=dock(pen, control),
        )
        name = "waiting" if table.short_handed else type(table.phase).__name__.lower()
        return Screen(name, body, table.moves)

    def _witness(self, events: list[Event]) -> None:
        control, pen = self.control, Pen(self.control.shell.language)
        for event in events:
            if isinstance(event, Undone | Joined):
                control.moments.clear()
            elif isinstance(event, Moment) and not self._opens_plea(event):
                control.moments.append(event)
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

    def _watch_fuse(self) -> float | None:
        control, fuse = self.control, self.control.guest.countdown
        if fuse is None or fuse is self._fuse_heard:
            return None
        if not control.fuse_burnt:
            return control.guest.countdown_ends
        self._fuse_heard = fuse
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
