"""The last screen of a game: the culprit, any winner, and the rematch."""

from functools import partial

from game.model.events import Ended
from game.model.phases import Verdict
from game.model.players import Player, Seat
from game.session.messages import Rematch
from game.ui.frame import Screen, Sheet
from game.ui.icons import Icon, icon
from game.ui.markup import NOTHING, Html, box, html, isolated, join
from game.ui.pen import Pen
from game.ui.people import avatar_icon, look_pips, portrait
from game.ui.table.bar import top_bar
from game.ui.table.control import Control
from game.ui.table.speech import bubble


class VerdictScreen:
    def __init__(self, control: Control) -> None:
        self._control = control
        self._chosen: Seat | None = None  # the next Overlord, if not the one proposed
        self._filed: object = None

    def catch_up(self) -> None:
        """Keeps the chronicle in step. Its modules are not loaded before a game has ended."""
        log, over = self._control.guest.log, isinstance(self._control.table.phase, Verdict)
        stage = sum(isinstance(event, Ended) for event in log), over and len(log)
        if stage != self._filed and any(stage):
            from game.ui.chronicle.keeping import keep_up

            keep_up(self._control.shell, self._control.sitting)
        self._filed = stage

    def draw(self, pen: Pen, verdict: Verdict) -> Screen:
        control = self._control
        body = html(
            '<div id="verdict" class="verdict">{bar}<div class="verdict-body">{sentence}'
            '{bubble}{standings}</div><div class="dock">{rematch}</div></div>',
            bar=top_bar(pen, control),
            sentence=box("sentence", self._culprits(pen, verdict), self._winners(pen, verdict)),
            bubble=bubble(pen, control),
            standings=self._standings(pen, verdict),
            rematch=self._rematch(pen, verdict),
        )
        return Screen("verdict", body, control.table.moves)

    def _names(self, pen: Pen, seats: tuple[Seat, ...]) -> dict[str, object]:
        return {"names": pen.listing([self._control.name(s) for s in seats]), "count": len(seats)}

    def _culprits(self, pen: Pen, verdict: Verdict) -> Html:
        table, fates = self._control.table, pen.language.choices("fates")
        if not verdict.culprits:
            template = '<div class="culprits">{helm}</div><h1>{title}</h1>'
            return html(template, helm=portrait(0, overlord=True), title=pen.say("verdict.nobody"))
        return html(
            '<div class="culprits">{faces}</div><h1>{title}</h1><p>{fate}</p>',
            faces=join(portrait(table.player(seat).avatar) for seat in verdict.culprits),
            title=pen.say("verdict.culprits", **self._names(pen, verdict.culprits)),
            fate=pen.say("verdict.fate", fate=fates[len(self._control.guest.log) % len(fates)]),
        )

    def _winners(self, pen: Pen, verdict: Verdict) -> Html:
        if not verdict.winners:
            return NOTHING
        words = pen.say("verdict.winners", **self._names(pen, verdict.winners))
        return html("<h2>{cup}<span>{words}</span></h2>", cup=icon(Icon.WINNER), words=words)

    def _standings(self, pen: Pen, verdict: Verdict) -> Html:
        control, table = self._control, self._control.table

        def rank(player: Player) -> tuple[bool, bool, int, int]:
            lost, won = player.seat in verdict.culprits, player.seat in verdict.winners
            return lost, not won, -len(player.points), player.looks

        ranked = sorted(
            (p for p in table.players if control.scored or p.seat in table.minions), key=rank
        )
        rows = (
            html(
                '<li class="row">{face}<p>{name}</p>{points}{pips}</li>',
                face=portrait(player.avatar),
                name=isolated(player.name),
                points=html("<b>{n}</b>", n=pen.say("count.points", count=len(player.points)))
                if control.scored
                else NOTHING,
                pips=look_pips(pen, player.looks),
            )
            for player in ranked
        )
        template = '<ol class="people" tabindex="0" aria-label="{label}">{rows}</ol>'
        return html(template, label=pen.text("verdict.standings"), rows=join(rows))

    def _rematch(self, pen: Pen, verdict: Verdict) -> Html:
        control, shell = self._control, self._control.shell
        if not control.sitting.manages:
            return html('<p class="caption">{words}</p>', words=pen.say("verdict.waiting"))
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
            pen.button("new-game", pen.say("verdict.new"), control.venue.set_up_again),
        )
        again = partial(self._play_again, overlord)
        return join((pen.button("rematch", words, again, "button gold", play=True), others))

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
