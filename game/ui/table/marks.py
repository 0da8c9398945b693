"""What the bot Overlord made of a story: the words that counted, and what each was worth."""

import re
from collections.abc import Sequence

from game.decks.text import plain_words
from game.model.events import Event, Quipped, Said
from game.model.marks import Finding, Marking
from game.ui.core.markup import NOTHING, Html, html, join, tag
from game.ui.core.pen import Pen

_WORD = re.compile(r"([^\W_]+)")


def marking_of(said: Said, story: Sequence[Event]) -> Marking | None:
    """It comes with the line that answers it."""
    answer = None
    for event in reversed(story):
        if event is said:
            return answer.marking if isinstance(answer, Quipped) else None
        answer = event
    return None


def underlined(text: str, marking: Marking | None) -> Html:
    pieces: list[str] = _WORD.split(text)  # words are at the odd places
    said = ["".join(plain_words(word)) for word in pieces[1::2]] if marking else []
    for finding in marking.findings if marking else ():
        for phrase in filter(None, map(plain_words, finding.words)):
            starts = (at for at in range(len(said)) if said[at : at + len(phrase)] == phrase)
            if (start := next(starts, None)) is not None:
                said[start : start + len(phrase)] = [""] * len(phrase)
                first, end = 2 * start + 1, 2 * (start + len(phrase))
                marked = tag("u", *pieces[first:end], classes=_look(finding))
                pieces[first:end] = [marked, *[""] * (end - first - 1)]
    return tag("bdi", *pieces)


def mark_list(pen: Pen, marking: Marking | None, look: str = "") -> Html:
    if marking is None:
        return NOTHING
    rows = [
        html(
            '<li class="{look}"><span>{name}</span> <b>{points}</b></li>',
            look=_look(finding),
            name=pen.say(f"mark.{finding.mark}"),
            points=f"{finding.points:+}".replace("-", "−"),
        )
        for finding in marking.findings
    ]
    unsure = tag("li", tag("span", pen.say("mark.unsure")), " ", tag("b", "0"), classes="mark")
    return tag("ul", join(rows) or unsure, classes=f"marks {look}")


def _look(finding: Finding) -> str:
    return f"mark mark-{'fault' if finding.points < 0 else finding.mark}"
