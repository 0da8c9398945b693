"""A tip the first time that each kind of move comes up, for somebody alone with bots."""

from functools import partial

from game.model import moves
from game.model.phases import Plea, Turn, Verdict
from game.rules.classic.legal import PING_PONG_FROM
from game.rules.referee import legal_moves
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, html
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.table.move_options import is_offered

# In the order of teaching. Each is worded at `tip.RULES.NAME`, if those rules have the move.
_LESSONS: dict[type[moves.Move], str] = {
    moves.Question: "question",
    moves.JudgePlea: "judge",
    moves.Tell: "tell",
    moves.Blame: "blame",
    moves.Swap: "swap",
    moves.OwnUp: "own_up",
    moves.Interrupt: "interrupt",
    moves.NoWay: "no_way",
    moves.LookAtBoth: "ping_pong",
    moves.Look: "look",
    moves.Discard: "discard",
    moves.Challenge: "challenge",
    moves.Hear: "ruling",
    moves.Mercy: "mercy",
    moves.NoMercy: "no_mercy",
}
_READING_SECONDS = 8


class Coach:
    def __init__(self, controller: TableController) -> None:
        self._controller = controller
        self.lesson: str | None = None
        self.holds_until = 0.0  # bots wait this long for a tip to be read
        self._moves = 0

    def catch_up(self) -> None:
        controller, shell = self._controller, self._controller.shell
        lesson = self._next_lesson()
        # A tip for a move that is only optional would otherwise stay up for good.
        passed_up = controller.table.moves != self._moves and not controller.awaited_here
        if self.lesson and (lesson != self.lesson or passed_up):
            shell.remember(lessons=shell.settings.lessons | {self.lesson})
            lesson = self._next_lesson()
        if lesson != self.lesson:
            self.holds_until = shell.device.now() + _READING_SECONDS if lesson else 0.0
        self.lesson, self._moves = lesson, controller.table.moves

    def draw(self, pen: Pen) -> Html:
        if self.lesson is None:
            return NOTHING
        controller = self._controller
        skip = partial(controller.shell.remember, coaching=False)
        return html(
            '<aside id="coach" class="coach" aria-label="{label}">{icon}'
            '<p role="status">{tip}</p>{skip}</aside>',
            label=pen.text("coach"),
            icon=icon(Icon.COACH),
            tip=pen.say(f"tip.{self.lesson}", name=controller.name(controller.client.seats[0])),
            skip=pen.button("skip-tips", pen.say("coach.skip"), skip, "link"),
        )

    def _next_lesson(self) -> str | None:
        controller, settings = self._controller, self._controller.shell.settings
        over = isinstance(controller.table.phase, Verdict)
        if over or controller.moments or not (settings.coaching and is_solo(controller)):
            return None
        language = controller.shell.language
        lessons = (name for name in self._lessons_at_hand() if f"tip.{name}" in language)
        return next((name for name in lessons if name not in settings.lessons), None)

    def _lessons_at_hand(self) -> list[str]:
        controller, table = self._controller, self._controller.table
        if controller.writer is not None:
            return ["plea" if isinstance(table.phase, Plea) else "story"]
        legal = legal_moves(controller.client.view(controller.client.seats[0]))
        kinds = {type(move) for move in legal if is_offered(move, typed=controller.typed)}
        if not isinstance(table.phase, Turn):
            kinds.discard(moves.Look)
        lessons = [f"{table.rules}.{name}" for kind, name in _LESSONS.items() if kind in kinds]
        if moves.Blame in kinds and table.rally and table.rally.length + 1 >= PING_PONG_FROM:
            lessons.insert(0, "rally")
        # The idea of the game is worded for a minion, which an Overlord may never be.
        if controller.waiting_for_bots and (
            controller.traits.overlord_plays or not controller.has_overlord
        ):
            return [f"{table.rules}.idea", *lessons]
        return lessons


def is_solo(controller: TableController) -> bool:
    table = controller.table
    return len(controller.client.seats) == 1 and len(table.bots) == len(table.everyone) - 1
