"""The latest words of a person or a bot."""

from functools import partial
from itertools import islice

from game.model.events import Discarded, Polled, Quipped, Said, Spoke
from game.model.players import Seat
from game.ui.markup import NOTHING, Html, html, isolated
from game.ui.pen import Pen
from game.ui.table.control import Control
from game.ui.table.story import open_story

# Words stay up through the move that they belong to, and the answer to it.
_LASTS_FOR_EVENTS = 4


def bubble(pen: Pen, control: Control) -> Html:
    log = control.guest.story
    events = (e for e in reversed(log) if not isinstance(e, Discarded | Polled))
    # Once a story is owed, what was said before its card is old news.
    recent = islice(events, _LASTS_FOR_EVENTS if control.owing is None else 1)
    said = next((event for event in recent if isinstance(event, Said | Quipped | Spoke)), None)
    if not isinstance(said, Said | Quipped):
        return NOTHING
    words = html(
        "<span><b>{name}{mood}</b> {text}</span>",
        name=isolated(control.name(said.seat)),
        mood=_mood(pen, control, said.seat),
        text=isolated(said.text if isinstance(said, Said) else pen.language.of(said.text)),
    )
    look = "bubble regal" if said.seat == control.table.overlord else "bubble"
    if isinstance(said, Quipped) and control.waiting_for_bots:
        look += " quip"
    return pen.button("bubble", words, partial(open_story, control), look)


def _mood(pen: Pen, control: Control, seat: Seat) -> Html:
    table = control.table
    if seat != table.overlord or seat not in table.bots:
        return NOTHING
    from game.bots.temper import mood

    return html(" <i>{mood}</i>", mood=pen.say(f"mood.{mood(table, control.guest.story)}"))
