"""The latest words of a bot, and the place where they show with people's stories."""

from collections.abc import Sequence
from functools import partial
from itertools import islice, takewhile

from game.model.events import (
    Acclaimed,
    Contradicted,
    Discarded,
    Ended,
    Event,
    Faltered,
    MercyDenied,
    MercyStood,
    Moment,
    PleaJudged,
    Polled,
    Quipped,
    RoundBegan,
    Said,
    Spoke,
    Withered,
)
from game.model.phases import Plea, Verdict
from game.model.players import Seat
from game.model.reasons import Reason
from game.ui.core.markup import NOTHING, Html, html, isolated, join
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.table.marks import mark_list
from game.ui.table.story import open_story
from game.ui.table.tale import story_lines, tale

# Words stay up through the move that they belong to, and the answer to it.
_LASTS_FOR_EVENTS = 4
_UNSEEN = (Discarded, Polled, Acclaimed)


def spoken_words(pen: Pen, controller: TableController) -> Html:
    """It scrolls if it must, and then rests on the latest words."""
    lines = story_lines(controller.client)
    words = join((tale(pen, controller.audience, lines), bubble(pen, controller, lines)))
    template = (
        '<div class="words" role="group" tabindex="0" aria-label="{label}"><div>{words}</div></div>'
    )
    return words and html(template, label=pen.text("tale"), words=words)


def bubble(
    pen: Pen, controller: TableController, lines: Sequence[Said] = (), *, marks: bool = True
) -> Html:
    """A story among the `lines` takes the place of what a bot said before. A heckle does not."""
    events = (
        event
        for event in reversed(controller.client.story)
        if (event in lines if isinstance(event, Said) else not isinstance(event, _UNSEEN))
    )
    # Once a story is owed, what was said before its card is old news. A third Look's reason is not.
    stale = controller.writer is not None and not isinstance(controller.table.phase, Plea)
    recent = list(islice(events, 1 if stale else _LASTS_FOR_EVENTS))
    said = next((event for event in recent if isinstance(event, Said | Quipped | Spoke)), None)
    if not isinstance(said, Quipped):
        return NOTHING
    since = list(takewhile(lambda event: event is not said, recent))[::-1]
    if _outlived(controller, said, since):
        return NOTHING
    regal = _said_from_the_throne(controller, said.seat, since)
    words = html(
        "<span><b>{name}{mood}</b> {text}</span>",
        name=isolated(controller.name(said.seat)),
        mood=_mood(pen, controller, said.seat) if regal else NOTHING,
        text=isolated(pen.language.line(said)),
    )
    look = "bubble regal" if regal else "bubble"
    button = pen.button("bubble", words, partial(open_story, controller), look)
    return join((button, mark_list(pen, said.marking if marks else None, "brief")))


def _outlived(controller: TableController, line: Quipped, since: Sequence[Event]) -> bool:
    """Only the line that brought on a big moment is shown with it, and it goes when that does."""
    if not any(isinstance(event, Moment | Ended) for event in since):
        return False
    if not _brought_on_a_moment(line, since):
        return True
    if controller.moments:
        return False
    match controller.table.phase:
        case Verdict(culprits=culprits):
            return not culprits  # or else these are the game's last words
        case Plea():
            return isinstance(since[0], PleaJudged)  # the other of a pair pleads now
    return not controller.can.expire_moments  # since those pass before a long line is read


def _brought_on_a_moment(line: Quipped, since: Sequence[Event]) -> bool:
    if ruling := next((event for event in since if isinstance(event, PleaJudged)), None):
        return ruling is since[0] and ruling.seat != line.seat  # the answer, and not the plea
    match since:  # a Look that the rules force comes in the same move as the line
        case [_, Withered(reason=Reason.NO_EXCUSE), *_] | [Contradicted(), Withered(), *_]:
            return True
    return isinstance(since[0], Withered | Faltered | MercyDenied | MercyStood)


def _said_from_the_throne(controller: TableController, seat: Seat, since: Sequence[Event]) -> bool:
    table = controller.table
    passed_on = any(isinstance(event, RoundBegan) for event in since)
    return seat in table.reigns[-2:-1] if passed_on else seat == table.overlord


def _mood(pen: Pen, controller: TableController, seat: Seat) -> Html:
    table = controller.table
    if seat != table.overlord or seat not in table.bots:
        return NOTHING
    from game.bots.temper import mood

    return html(" <i>{mood}</i>", mood=pen.say(f"mood.{mood(table, controller.client.story)}"))
