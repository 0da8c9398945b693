"""What the verdict shows of its own chronicle."""

from functools import partial

from game.chronicle.record import Chronicle
from game.chronicle.tally import evenings
from game.ui.chronicle.tally_table import tally_table
from game.ui.chronicle.view import ChronicleView, section, sentence_html, unsaved_warning
from game.ui.core.address import CHRONICLES
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, html
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell


class VerdictChronicle:
    def __init__(self, shell: Shell, chronicle: Chronicle, *, may_browse: bool) -> None:
        self._shell, self._view, self._may_browse = shell, ChronicleView(chronicle), may_browse

    def body(self, pen: Pen, last_words: Html) -> Html:
        outcome = self._view.chronicle.outcome
        return html(
            # With an id of its own, it does not start scrolled to where another was left.
            '<div id="told-{id}" class="verdict-body" role="region" tabindex="0"'
            ' aria-label="{label}">{sentence}{last_words}{chronicle}</div>',
            id=outcome.id,
            label=pen.text("chronicle.title"),
            sentence=sentence_html(pen, outcome),
            last_words=last_words,
            chronicle=self._view.html(pen, self._tally(pen)),
        )

    def share_button(self, pen: Pen) -> Html:
        words = pen.say("share.open")
        return pen.button("share", words, self._share, "button snug", picture=Icon.SHARE)

    def _share(self) -> None:
        from game.ui.chronicle.sharing import open_sharing

        open_sharing(self._shell, self._view.chronicle)

    def _tally(self, pen: Pen) -> Html:
        shell, name = self._shell, self._view.chronicle.outcome.id
        archive = shell.chronicles
        found = evenings(archive.outcomes(), archive.ledger.breaks)
        games = next((games for games in found if any(game.id == name for game in games)), None)
        if games is None:  # it has been deleted
            return NOTHING

        browse = partial(shell.go, CHRONICLES)
        link = pen.button(
            "chronicles", pen.say("archive.all"), browse, "link", picture=Icon.CHRONICLE
        )
        return section(
            "evening",
            pen.text("tally.title"),
            tally_table(pen, games),
            unsaved_warning(pen, archive, name),
            link if self._may_browse else NOTHING,
        )
