"""The last screen of a game: the culprit, the chronicle and the rematch."""

from functools import partial
from typing import TYPE_CHECKING

from game.model.events import Ended
from game.model.phases import Verdict
from game.model.players import Seat
from game.session.messages import Rematch
from game.ui.core.frame import Screen, Sheet
from game.ui.core.markup import Html, box, html, isolated, join
from game.ui.core.pen import Pen
from game.ui.table.bar import top_bar
from game.ui.table.bubble import bubble
from game.ui.table.controller import Control
from game.ui.widgets.people import avatar_icon

if TYPE_CHECKING:
    from game.ui.chronicle.verdict import Finale


class VerdictScreen:
    def __init__(self, control: Control) -> None:
        self._control = control
        self._chosen: Seat | None = None  # the next Overlord, if not the one proposed
        self._filed: object = None
        self._finale: Finale | None = None

    def catch_up(self) -> None:
        """Keeps the chronicle in step. Its modules are not loaded before a game has ended."""
        shell, sitting = self._control.shell, self._control.sitting
        log, over = sitting.guest.log, isinstance(sitting.guest.table.phase, Verdict)
        ends = [(at, event) for at, event in enumerate(log) if isinstance(event, Ended)]
        stage = (ends, log[:] if over else None)
        if stage != self._filed and (ends or over):
            from game.ui.chronicle.keeping import keep_up
            from game.ui.chronicle.verdict import Finale

            if chronicle := keep_up(shell, sitting):
                self._finale = Finale(shell, chronicle, may_browse=self._control.can.browse)
        self._filed = stage

    def draw(self, pen: Pen, verdict: Verdict) -> Screen:
        control = self._control
        self.catch_up()
        assert self._finale, "a verdict always has a chronicle"
        body = html(
            '<div id="verdict" class="verdict{tv}">{bar}{chronicle}'
            '<div class="dock">{dock}</div></div>',
            tv="" if control.guest.seats else " tv",
            bar=top_bar(pen, control),
            chronicle=self._finale.body(pen, bubble(pen, control)),
            dock=self._rematch(pen, verdict, self._finale.share_button(pen)),
        )
        return Screen("verdict", body, control.table.moves)

    def _rematch(self, pen: Pen, verdict: Verdict, share: Html) -> Html:
        control, shell = self._control, self._control.shell
        if not control.sitting.manages:
            waiting = html('<p class="caption">{words}</p>', words=pen.say("verdict.waiting"))
            return box("row waiting", waiting, share)
        present = (player.seat for player in control.table.everyone)
        overlord = next((seat for seat in present if seat == self._chosen), verdict.next_overlord)
        words = html(
            "<span>{again}<small>{who}</small></span>",
            again=pen.say("verdict.rematch"),
            who=pen.say("verdict.next", name=control.name(overlord)),
        )
        others = box(
            "row",
            pen.button(
                "other-overlord", pen.say("verdict.other"), partial(shell.open, self._throne_sheet)
            ),
            pen.button(
                "new-game", pen.say("verdict.new"), partial(control.venue.set_up_again, control)
            ),
        )
        again = partial(self._play_again, overlord)
        rematch = pen.button("rematch", words, again, "button gold", play=True)
        return join((box("row", rematch, share), others))

    def _throne_sheet(self, pen: Pen) -> Sheet:
        buttons = (
            pen.button(
                f"heir-{player.seat}",
                isolated(player.name),
                partial(self._choose, player.seat),
                picture=avatar_icon(player.avatar),
            )
            for player in self._control.table.everyone
        )
        return Sheet(pen.say("verdict.other"), box("targets", *buttons))

    def _choose(self, seat: Seat) -> None:
        self._chosen = seat
        self._control.shell.close()

    def _play_again(self, overlord: Seat) -> None:
        self._chosen = None
        self._control.send(Rematch(overlord))
