"""The story so far: every card played, in order, and the discards."""

from functools import partial

from game.model.cards import Action, Excuse
from game.model.events import Event, Joined, MissionSet
from game.ui.core.frame import Sheet
from game.ui.core.markup import NOTHING, Html, box, html, join
from game.ui.core.pen import Pen
from game.ui.table.controller import Control
from game.ui.table.narration import sentence
from game.ui.widgets.cards import action_card, excuse_card


def open_story(control: Control) -> None:
    control.shell.open(partial(_sheet, control, discards=False), focus="story-end")


def _open_discards(control: Control) -> None:
    control.shell.open(partial(_sheet, control, discards=True))


def _sheet(control: Control, pen: Pen, *, discards: bool) -> Sheet:
    tabs = html(
        '<div id="story-end" class="row" tabindex="-1">{story}{discards}</div>',
        story=pen.option(
            "show-story", pen.say("story.played"), partial(open_story, control), chosen=not discards
        ),
        discards=pen.option(
            "show-discards",
            pen.say("story.discards", count=len(control.table.discards)),
            partial(_open_discards, control),
            chosen=discards,
        ),
    )
    parts = (tabs, _discards(pen, control)) if discards else (_events(pen, control), tabs)
    return Sheet(pen.say("story.title"), join(parts))


def _events(pen: Pen, control: Control) -> Html:
    events = control.guest.story
    first = next((at for at, e in enumerate(events) if not isinstance(e, Joined)), 0)
    mission = max((at for at, e in enumerate(events) if isinstance(e, MissionSet)), default=0)
    rows = (
        _event(pen, control, event)
        for at, event in enumerate(events)
        if at >= first and (at == mission or not isinstance(event, MissionSet))
    )
    return html('<ol class="story">{rows}</ol>', rows=join(rows))


def _event(pen: Pen, control: Control, event: Event) -> Html:
    key, values = sentence(pen, control.guest, event)
    card = getattr(event, "excuse", None)
    line = html("<small>{line}</small>", line=pen.language.of(card.text)) if card else NOTHING
    return html(
        '<li class="{kind}">{card}<p>{words}{line}</p></li>',
        kind=type(event).__name__.lower(),
        card=html('<span aria-hidden="true">{c}</span>', c=excuse_card(pen, card)) if card else "",
        words=pen.say(key, **values),
        line=line,
    )


def _discards(pen: Pen, control: Control) -> Html:
    cards = sorted(control.table.discards, key=lambda card: card.id)
    actions = (
        action_card(pen, c, typed=control.traits.has_types) for c in cards if isinstance(c, Action)
    )
    excuses = (excuse_card(pen, card) for card in cards if isinstance(card, Excuse))
    return join((box("spread", *actions), box("spread", *excuses)))
