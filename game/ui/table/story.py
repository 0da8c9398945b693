"""The story so far: every card played, in order, and the discards."""

from functools import partial

from game.model.cards import Action, Excuse
from game.model.events import Event, Joined, MissionSet
from game.ui.core.frame import Sheet
from game.ui.core.markup import NOTHING, Html, box, html, join
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.table.narration import sentence
from game.ui.widgets.cards import action_card, excuse_card


def open_story(controller: TableController) -> None:
    controller.shell.open(partial(_sheet, controller, discards=False), focus="story-end")


def _open_discards(controller: TableController) -> None:
    controller.shell.open(partial(_sheet, controller, discards=True))


def _sheet(controller: TableController, pen: Pen, *, discards: bool) -> Sheet:
    tabs = html(
        '<div id="story-end" class="row" tabindex="-1">{story}{discards}</div>',
        story=pen.option(
            "show-story",
            pen.say("story.played"),
            partial(open_story, controller),
            chosen=not discards,
        ),
        discards=pen.option(
            "show-discards",
            pen.say("story.discards", count=len(controller.table.discards)),
            partial(_open_discards, controller),
            chosen=discards,
        ),
    )
    parts = (tabs, _discards(pen, controller)) if discards else (_events(pen, controller), tabs)
    return Sheet(pen.say("story.title"), join(parts))


def _events(pen: Pen, controller: TableController) -> Html:
    events = controller.client.story
    first = next((at for at, e in enumerate(events) if not isinstance(e, Joined)), 0)
    mission = max((at for at, e in enumerate(events) if isinstance(e, MissionSet)), default=0)
    rows = (
        _event(pen, controller, event)
        for at, event in enumerate(events)
        if at >= first and (at == mission or not isinstance(event, MissionSet))
    )
    return html('<ol class="story">{rows}</ol>', rows=join(rows))


def _event(pen: Pen, controller: TableController, event: Event) -> Html:
    key, values = sentence(pen, controller.client, event)
    card = getattr(event, "excuse", None)
    line = html("<small>{line}</small>", line=pen.language.of(card.text)) if card else NOTHING
    return html(
        '<li class="{kind}">{card}<p>{words}{line}</p></li>',
        kind=type(event).__name__.lower(),
        card=html('<span aria-hidden="true">{c}</span>', c=excuse_card(pen, card)) if card else "",
        words=pen.say(key, **values),
        line=line,
    )


def _discards(pen: Pen, controller: TableController) -> Html:
    cards = sorted(controller.table.discards, key=lambda card: card.id)
    actions = (
        action_card(pen, c, typed=controller.traits.has_types)
        for c in cards
        if isinstance(c, Action)
    )
    excuses = (excuse_card(pen, card) for card in cards if isinstance(card, Excuse))
    return join((box("spread", *actions), box("spread", *excuses)))
