"""The story so far: every card played, in order, and the discards."""

from functools import partial

from game.model.cards import Action, Excuse
from game.model.events import Event, Joined, MissionSet
from game.ui.core.frame import Sheet
from game.ui.core.markup import NOTHING, Html, box, html, join, tag
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.table.narration import sentence
from game.ui.widgets.cards import action_card, excuse_card


def open_story(controller: TableController, tab: str = "story") -> None:
    focus = "story-end" if tab == "story" else "sheet"
    controller.shell.open(partial(_sheet, controller, tab), focus)


def _sheet(controller: TableController, tab: str, pen: Pen) -> Sheet:
    labels = {
        "story": pen.say("story.played"),
        "discards": pen.say("story.discards", count=len(controller.table.discards)),
    }
    options = pen.options("show", labels, tab, partial(open_story, controller))
    tabs = html('<div id="story-end" class="row" tabindex="-1">{options}</div>', options=options)
    if tab == "story":
        return Sheet(pen.say("story.title"), _events(pen, controller), tabs)
    return Sheet(pen.say("story.title"), tabs, _discards(pen, controller))


def _events(pen: Pen, controller: TableController) -> Html:
    events = controller.client.story
    first = next((at for at, e in enumerate(events) if not isinstance(e, Joined)), 0)
    mission = max((at for at, e in enumerate(events) if isinstance(e, MissionSet)), default=0)
    rows = (
        _event(pen, controller, event)
        for at, event in enumerate(events)
        if at >= first and (at == mission or not isinstance(event, MissionSet))
    )
    return tag("ol", *rows, classes="story")


def _event(pen: Pen, controller: TableController, event: Event) -> Html:
    key, values = sentence(pen, controller.client, event)
    face = line = NOTHING
    if card := getattr(event, "excuse", None):
        face = html('<span aria-hidden="true">{card}</span>', card=excuse_card(pen, card))
        line = tag("small", pen.language.of(card.text))
    words = tag("p", pen.say(key, **values), line)
    return tag("li", face, words, classes=type(event).__name__.lower())


def _discards(pen: Pen, controller: TableController) -> Html:
    cards = sorted(controller.table.discards, key=lambda card: card.id)
    typed = controller.traits.has_types
    actions = (action_card(pen, card, typed=typed) for card in cards if isinstance(card, Action))
    excuses = (excuse_card(pen, card) for card in cards if isinstance(card, Excuse))
    return join((box("spread", *actions), box("spread", *excuses)))
