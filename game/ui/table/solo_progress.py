"""For somebody alone with bots: each story's marks on a screen of their own, and their career."""

from functools import partial
from zlib import crc32

from game.chronicle.career import (
    Performance,
    performance_in,
    rank_of,
    with_performance,
    with_stories,
)
from game.model.events import Event, MissionSet, PlanSet, Quipped, Said
from game.model.marks import Mark, Marking
from game.model.phases import Turn
from game.session.local import LocalSession
from game.session.storage.ports import StorageFailure
from game.ui.career.parts import daily_result, rank_bar, rank_name
from game.ui.core.address import CAREER, SOLO
from game.ui.core.frame import Screen
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, box, html, join, tag
from game.ui.core.pen import Pen
from game.ui.core.solo import day_in
from game.ui.table.bar import top_bar
from game.ui.table.bubble import bubble
from game.ui.table.coach import is_solo
from game.ui.table.controller import TableController
from game.ui.table.marks import mark_list, underlined
from game.ui.widgets.cards import excuse_card


class SoloProgress:
    def __init__(self, controller: TableController, session: LocalSession) -> None:
        self._controller, self._shell, self._slot = controller, controller.shell, session.slot
        self._counted: object = None
        self._performance: Performance | None = None
        self._seen: Event | None = None

    @property
    def unread(self) -> tuple[Said, Marking] | None:
        """The story that has just been marked, until anything else happens."""
        controller = self._controller
        match controller.client.story[-2:]:
            case [Said() as said, Quipped(marking=Marking() as marking) as answer]:
                fresh = answer is not self._seen and Mark.CHATTER not in marking.marks
                shown = (
                    fresh and self._serving and controller.table.story and not controller.moments
                )
                return (said, marking) if shown and controller.writer is None else None
        return None

    def catch_up(self) -> None:
        controller, client = self._controller, self._controller.client
        if self._counted is client.latest or not self._serving:
            return
        self._counted, seat, story = client.latest, client.seats[0], client.story
        now = performance_in(self._game, client.table, story, seat)
        if now != self._performance and (now.grades or now.over or self._performance):
            career = with_stories(self._shell.career.value, controller.table, story, seat)
            career = with_performance(career, now, day_in(self._slot.origin))
            if not self._shell.career.keep(career) and not self._shell.device.embedding.active:
                self._shell.warn(StorageFailure.BLOCKED)
            self._performance = now

    def marks_screen(self, pen: Pen, said: Said, marking: Marking) -> Screen:
        controller, table = self._controller, self._controller.table
        own = (shown.excuse for shown in reversed(table.story) if shown.seat == said.seat)
        cards = own if Mark.CARD in marking.marks else iter(())  # or else the one thrown in last
        card = excuse_card(pen, next(cards, table.story[-1].excuse))
        blaming = isinstance(table.phase, Turn) and table.phase.speaker == said.seat
        words = pen.say("marks.blame" if blaming else "hearing.hurry")
        body = html(
            '<div id="marked" class="marked">{bar}'
            '<div class="marked-body" role="group" tabindex="0" aria-labelledby="marked-title">'
            '<h1 id="marked-title" class="sr-only" tabindex="-1">{title}</h1>'
            "{helm}{answer}{story}{marks}</div>"
            '<div class="dock">{rank}{onward}</div></div>',
            bar=top_bar(pen, controller),
            title=pen.say(f"marks.{marking.grade}"),
            helm=icon(Icon.OVERLORD),
            answer=bubble(pen, controller, marks=False),
            story=box("marked-story", card, tag("q", underlined(said.text, marking))),
            marks=mark_list(pen, marking),
            rank=rank_bar(pen, self._shell.career.value),
            onward=pen.button("marks-read", words, self._go_on, "button gold", play=True),
        )
        return Screen("marks", body, table.moves)

    def verdict(self, pen: Pen) -> Html:
        result, shell, career = self._performance, self._shell, self._shell.career.value
        if not (self._serving and result and result.over):
            return NOTHING
        fate = pen.say("career.survived" if result.survived else "career.perished")
        promoted = rank_of(max(0, career.favour - result.favour)) < career.rank
        news = [pen.say("career.earned", count=result.favour)]
        news += [pen.say("career.promoted", rank=rank_name(pen, career.rank))] * promoted
        day = day_in(self._slot.origin)
        daily = career.daily(day) if day is not None else None
        again = pen.say("career.again", name=career.overlord.name)
        return tag(
            "section",
            tag("h2", fate),
            tag("p", join(join((part, " ")) for part in news)),
            daily_result(pen, shell, day, daily) if daily and day is not None else NOTHING,
            rank_bar(pen, career),
            box(
                "row",
                pen.button("next-mission", again, partial(shell.go, SOLO), "button gold"),
                pen.button("career", pen.say("career"), partial(shell.go, CAREER), "button snug"),
            ),
            classes="progress",
        )

    @property
    def _serving(self) -> bool:
        """An Overlord for the whole game has nobody's favour to win."""
        controller = self._controller
        return is_solo(controller) and (controller.traits.has_rounds or not controller.has_overlord)

    @property
    def _game(self) -> str:
        """A rematch is in the same save, but opens differently."""
        log = self._controller.client.log
        opening = next((at for at, e in enumerate(log) if isinstance(e, MissionSet | PlanSet)), 0)
        return f"{self._slot.game_id}-{crc32(repr(log[: opening + 1]).encode()):x}"

    def _go_on(self) -> None:
        self._seen = self._controller.client.story[-1]
        if self._controller.waiting_for_bots:
            self._controller.hurry()
