"""What the career's page and a solo game's own screens both show."""

import time
from functools import partial

from game.chronicle.career import DAY_MS, RANKS, Career, Performance
from game.model.marks import Grade
from game.ui.core.address import DAILY, SOLO
from game.ui.core.frame import Notice
from game.ui.core.icons import Icon
from game.ui.core.markup import Html, box, html, join, tag
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell

# They differ in shape as well as colour.
_SIGNS = {Grade.PRAISED: "⭐", Grade.NEUTRAL: "⬜", Grade.FAULTED: "❌"}


def rank_name(pen: Pen, rank: int) -> str:
    return pen.text(f"rank.{rank}")


def rank_bar(pen: Pen, career: Career) -> Html:
    rank, top = career.rank, career.rank == len(RANKS) - 1
    start, end = RANKS[rank], career.favour if top else RANKS[rank + 1]
    if top:
        words = pen.text("career.favour", count=career.favour)
    else:
        words = pen.text("career.to_next", count=end - career.favour, rank=rank_name(pen, rank + 1))
    return html(
        '<div class="rank"><b>{rank}</b><span>{words}</span>'
        '<progress aria-label="{words}" max="{span}" value="{done}"></progress></div>',
        rank=rank_name(pen, rank),
        words=words,
        span=max(1, end - start),
        done=1 if top and end == start else career.favour - start,
    )


def daily_result(pen: Pen, shell: Shell, day: int, result: Performance) -> Html:
    """It gives away no card, so that whoever gets it can still play."""
    signs = "".join(_SIGNS[grade] for grade in result.grades)
    fate = pen.text("daily.survived" if result.survived else "daily.perished", count=result.favour)
    date = time.strftime("%Y-%m-%d", time.gmtime(day * DAY_MS // 1000))
    lines = pen.text("daily.heading", title=pen.text("title"), date=date), signs, fate
    text = "\n".join((*filter(None, lines), f"{shell.device.site_url()}?{SOLO}={DAILY}"))
    copy = partial(shell.copy, text, Notice("daily.copied"), Notice("daily.text", {"text": text}))
    counts = {grade.value: result.grades.count(grade) for grade in Grade}
    shown = html(
        '<span role="img" aria-label="{label}">{signs}</span>',
        label=pen.text("daily.grades", **counts),
        signs=signs,
    )
    share = pen.button("share-daily", pen.say("daily.share"), copy, picture=Icon.SHARE)
    return box("daily-result", tag("p", join((shown, tag("small", fate)))), share)
