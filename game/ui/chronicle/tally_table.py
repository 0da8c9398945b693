"""An evening's tally, as a table."""

from collections.abc import Sequence
from functools import partial

from game.chronicle.record import GameResult
from game.chronicle.tally import evenings, scores
from game.ui.chronicle.retelling import fenced
from game.ui.chronicle.view import section, unsaved_warning
from game.ui.core.address import CHRONICLES
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, html, join
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.widgets.layout import aside
from game.ui.widgets.people import portrait


def evening_section(pen: Pen, shell: Shell, name: str, *, browse: bool) -> Html:
    """Of the evening that had this chronicle, unless that has been deleted."""
    archive, go = shell.chronicles, partial(shell.go, CHRONICLES)
    found = evenings(archive.outcomes(), archive.ledger.breaks)
    if (games := next((it for it in found if any(g.id == name for g in it)), None)) is None:
        return NOTHING
    link = pen.button("chronicles", pen.say("archive.all"), go, "link", picture=Icon.CHRONICLE)
    parts = tally_table(pen, games, shell.settings.name), unsaved_warning(pen, archive, name)
    return section("evening", pen.text("tally.title"), *parts, link if browse else NOTHING)


def tally_table(pen: Pen, evening: Sequence[GameResult], own_name: str) -> Html:
    if not (tally := scores(evening, own_name)):
        return aside(pen.say("tally.none"))
    rare = [name for name in ("won", "acclaimed") if any(getattr(it, name) for it in tally)]
    columns = ["played", *rare, "lost", "looks"]
    rows = (
        html(
            '<tr><th scope="row"><span>{face}<bdi>{name}</bdi></span></th>{cells}</tr>',
            face=portrait(score.person.avatar),
            name=fenced(pen, score.person.name),
            cells=join(_cell(column, getattr(score, column)) for column in columns),
        )
        for score in tally
    )
    return html(
        '<table class="tally"><thead><tr><th scope="col">{games}</th>{heads}</tr></thead>'
        "<tbody>{rows}</tbody></table>",
        games=pen.say("tally.games", count=sum(not result.unplayed for result in evening)),
        heads=join(html('<th scope="col">{c}</th>', c=pen.say(f"tally.{c}")) for c in columns),
        rows=join(rows),
    )


def _cell(column: str, count: int) -> Html:
    return html('<td class="{look}">{count}</td>', look=column if count else NOTHING, count=count)
