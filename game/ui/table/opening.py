"""The half minute that teaches the game, on a screen that the whole table can see."""

from game.model.events import Questioned
from game.model.phases import Discarding, Questioning
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import Html, box, html, tag
from game.ui.core.pen import Pen
from game.ui.table.acting import flight
from game.ui.table.coach import is_solo
from game.ui.table.controller import TableController
from game.ui.table.voices import narrate

STEP_SECONDS = 6
# Each step is worded at `opening.RULES.NUMBER`. Its picture flies between two of the Overlord (0)
# and the first two minions.
_STEPS = (
    (Icon.OVERLORD, None),
    (Icon.TELL, (1, 0)),
    (Icon.BLAME, (1, 2)),
    (Icon.INTERRUPT, (1, 2)),
    (Icon.LOOK, (0, 2)),
)


class Opening:
    def __init__(self, controller: TableController) -> None:
        self._controller = controller
        device = controller.shell.device
        fresh = not controller.table.moves and controller.audience.room.games <= 1
        self.step = 0 if fresh and device.wide() and not is_solo(controller) else None
        self._next_at: float | None = None

    def catch_up(self) -> float | None:
        if self.step is None:
            return None
        controller, now = self._controller, self._controller.shell.device.now()
        begun = any(isinstance(event, Questioned) for event in controller.client.log)
        if begun or not isinstance(controller.table.phase, Questioning | Discarding):
            self.step = None
        elif self._next_at is None:
            self._show(0, now)
        elif now >= self._next_at:
            self._show(self.step + 1, now)
        return None if self.step is None else self._next_at

    def draw(self, pen: Pen, step: int) -> Html:
        return html(
            '<div class="stage"><div id="opening-{step}" class="stage-inner narrow opening">{show}'
            '<div class="stage-words"><h1>{title}</h1><p role="status">{words}</p>{skip}</div>'
            "</div></div>",
            step=step,
            show=box("show emblem", icon(_STEPS[step][0])),
            title=pen.say("opening", number=step + 1, steps=len(_STEPS)),
            words=tag("span", self._words(pen, step)),
            skip=pen.button(
                "skip-opening", pen.say("opening.skip"), self._skip, picture=Icon.HURRY
            ),
        )

    def _show(self, step: int, now: float) -> None:
        shell, table = self._controller.shell, self._controller.table
        self.step, self._next_at = step if step < len(_STEPS) else None, now + STEP_SECONDS
        if self.step is None:
            return
        narrate(shell, self._words(Pen(shell.language), step))
        (picture, way), cast = _STEPS[step], (table.overlord, *table.minions)
        if way and max(way) < len(cast):
            shell.device.staging.show(flight(picture, cast[way[0]], cast[way[1]])._replace(delay=1))

    def _skip(self) -> None:
        self.step = None
        self._controller.shell.device.voice.hush()

    def _words(self, pen: Pen, step: int) -> str:
        controller, table = self._controller, self._controller.table
        return pen.text(f"opening.{table.rules}.{step + 1}", name=controller.name(table.overlord))
