"""The last screen of a game: the culprit, the chronicle and the rematch."""

from functools import partial

from game.model.events import Event
from game.model.phases import Verdict
from game.model.players import Seat
from game.session.messages import Rematch
from game.ui.chronicle.keeping import keep_up
from game.ui.chronicle.sharing import open_sharing
from game.ui.chronicle.tally_table import evening_section
from game.ui.chronicle.view import ChronicleView, scrolling_body, sentence_html
from game.ui.core.frame import Screen, Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import Html, box, html, isolated, join, tag
from game.ui.core.pen import Pen
from game.ui.table.ballot import Ballot
from game.ui.table.bar import top_bar
from game.ui.table.bubble import bubble
from game.ui.table.controller import TableController
from game.ui.table.reactions import heckles
from game.ui.table.sharing_a_device import holder_line
from game.ui.widgets.layout import caption
from game.ui.widgets.people import avatar_icon


class VerdictScreen:
    def __init__(self, controller: TableController) -> None:
        self._controller = controller
        self._chosen: Seat | None = None  # the next Overlord, if not the one proposed
        self._filed: list[Event] = []
        self._game = 0  # which of the room's games that was
        self._view: ChronicleView | None = None

    def catch_up(self) -> None:
        """Keeps the chronicle in step with the log."""
        shell, session = self._controller.shell, self._controller.session
        log, game = session.client.log, self._controller.audience.room.games
        if self._view and game == self._game and log[: len(self._filed)] != self._filed:
            # The host has taken words or a name out of it.
            shell.chronicles.documents.delete(self._view.chronicle.outcome.id)
        if self._filed != log and (chronicle := keep_up(shell, session)):
            self._view, self._game = ChronicleView(chronicle), game
        self._filed = log[:]

    def draw(self, pen: Pen, verdict: Verdict) -> Screen:
        controller, shell = self._controller, self._controller.shell
        self.catch_up()
        assert self._view, "a verdict always has a chronicle"
        chronicle = self._view.chronicle
        evening = evening_section(pen, shell, chronicle.outcome.id, browse=controller.can.browse)
        ballot, chat = Ballot(controller), heckles(pen, controller.audience)
        sentence = sentence_html(pen, chronicle.outcome)
        news = controller.mode.verdict_news(pen)
        parts = sentence, bubble(pen, controller), news, chat, ballot.finalists(pen)
        words, share = pen.say("share.open"), partial(open_sharing, shell, chronicle)
        sharing = pen.button("share", words, share, "button snug", picture=Icon.SHARE)
        body = html(
            '<div id="verdict" class="verdict{tv}">{bar}{chronicle}'
            '<div class="dock">{holder}{vote}{dock}</div></div>',
            holder=holder_line(pen, controller, None),
            vote=ballot.button(pen),
            tv=" tv" * (not controller.client.seats) + " voting" * ballot.open_here,
            bar=top_bar(pen, controller),
            chronicle=scrolling_body(
                pen.text("chronicle.title"), *parts, self._view.html(pen, evening), name="verdict"
            ),
            dock=self._rematch(pen, verdict, sharing, first=not (ballot.open_here or news)),
        )
        return Screen("verdict", body, controller.table.moves)

    def _rematch(self, pen: Pen, verdict: Verdict, share: Html, *, first: bool) -> Html:
        controller, shell = self._controller, self._controller.shell
        if not controller.session.manages:
            return box("row waiting", caption(pen.say("verdict.waiting")), share)
        present = (player.seat for player in controller.table.everyone)
        overlord = next((seat for seat in present if seat == self._chosen), verdict.next_overlord)
        who = pen.say("verdict.next", name=controller.name(overlord))
        words = tag("span", pen.say("verdict.rematch"), tag("small", who))
        again, choose = partial(self._play_again, overlord), partial(shell.open, self._throne_sheet)
        rematch = pen.button(
            "rematch", words, again, "button gold" if first else "button", play=True
        )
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
