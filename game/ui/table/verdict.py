"""The last screen of a game: the culprit, the chronicle and the rematch."""

from functools import partial
from typing import TYPE_CHECKING

from game.model.events import Ended
from game.model.phases import Verdict
from game.model.players import Seat
from game.session.messages import Rematch
from game.ui.core.frame import Screen, Sheet
from game.ui.core.markup import Html, box, html, isolated, join, tag
from game.ui.core.pen import Pen
from game.ui.table.bar import top_bar
from game.ui.table.bubble import bubble
from game.ui.table.controller import TableController
from game.ui.widgets.layout import caption
from game.ui.widgets.people import avatar_icon

if TYPE_CHECKING:
    from game.ui.chronicle.verdict import VerdictChronicle


class VerdictScreen:
    def __init__(self, controller: TableController) -> None:
        self._controller = controller
        self._chosen: Seat | None = None  # the next Overlord, if not the one proposed
        self._filed: object = None
        self._chronicle_view: VerdictChronicle | None = None

    def catch_up(self) -> None:
        """Keeps the chronicle in step. Its modules are not loaded before a game has ended."""
        shell, session = self._controller.shell, self._controller.session
        log, over = session.client.log, isinstance(session.client.table.phase, Verdict)
        ends = [(at, event) for at, event in enumerate(log) if isinstance(event, Ended)]
        stage = (ends, log[:] if over else None)
        if stage != self._filed and (ends or over):
            from game.ui.chronicle.keeping import keep_up
            from game.ui.chronicle.verdict import VerdictChronicle

            if chronicle := keep_up(shell, session):
                self._chronicle_view = VerdictChronicle(
                    shell, chronicle, may_browse=self._controller.can.browse
                )
        self._filed = stage

    def draw(self, pen: Pen, verdict: Verdict) -> Screen:
        controller = self._controller
        self.catch_up()
        assert self._chronicle_view, "a verdict always has a chronicle"
        body = html(
            '<div id="verdict" class="verdict{tv}">{bar}{chronicle}'
            '<div class="dock">{dock}</div></div>',
            tv="" if controller.client.seats else " tv",
            bar=top_bar(pen, controller),
            chronicle=self._chronicle_view.body(pen, bubble(pen, controller)),
            dock=self._rematch(pen, verdict, self._chronicle_view.share_button(pen)),
        )
        return Screen("verdict", body, controller.table.moves)

    def _rematch(self, pen: Pen, verdict: Verdict, share: Html) -> Html:
        controller, shell = self._controller, self._controller.shell
        if not controller.session.manages:
            return box("row waiting", caption(pen.say("verdict.waiting")), share)
        present = (player.seat for player in controller.table.everyone)
        overlord = next((seat for seat in present if seat == self._chosen), verdict.next_overlord)
        who = pen.say("verdict.next", name=controller.name(overlord))
        words = tag("span", pen.say("verdict.rematch"), tag("small", who))
        again, choose = partial(self._play_again, overlord), partial(shell.open, self._throne_sheet)
        rematch = pen.button("rematch", words, again, "button gold", play=True)
        other = pen.button("other-overlord", pen.say("verdict.other"), choose)
        new = pen.button("new-game", pen.say("verdict.new"), controller.mode.set_up_again)
        return join((box("row", rematch, share), box("row", other, new)))

    def _throne_sheet(self, pen: Pen) -> Sheet:
        buttons = (
            pen.button(
                f"heir-{player.seat}",
                isolated(player.name),
                partial(self._choose, player.seat),
                picture=avatar_icon(player.avatar),
            )
            for player in self._controller.table.everyone
        )
        return Sheet(pen.say("verdict.other"), box("targets", *buttons))

    def _choose(self, seat: Seat) -> None:
        self._chosen = seat
        self._controller.shell.close()

    def _play_again(self, overlord: Seat) -> None:
        self._chosen = None
        self._controller.send(Rematch(overlord))
