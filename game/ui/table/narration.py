"""Each event as one sentence, for the story so far and for screen readers."""

import re
from collections.abc import Mapping
from dataclasses import fields
from functools import cache

from game.model import events
from game.model.cards import CardType, Excuse, Mission
from game.model.players import Seat
from game.model.reasons import Reason
from game.session.client import Client
from game.ui.core.pen import Pen


def name_of(client: Client, seat: Seat) -> str:
    person = client.people.get(seat)
    return person.name if person else "?"


def sentence(pen: Pen, client: Client, event: events.Event) -> tuple[str, dict[str, object]]:
    """The catalogue key and its values, which are named after the event's fields."""
    values = {f.name: _word(pen, client, f.name, getattr(event, f.name)) for f in fields(event)}
    match event:
        case events.Discarded(actions=actions):
            values["count"] = len(actions)
        case events.Quipped():
            values["text"] = pen.quotable({"": pen.language.line(event)})
        case events.PlanSet(plan):
            values["plan"] = pen.listing([pen.language.of(card.title) for card in plan])
        case events.Ended(culprits, winners):
            values["culprits"] = pen.listing([name_of(client, seat) for seat in culprits])
            values["winners"] = pen.listing([name_of(client, seat) for seat in winners])
    return f"event.{_snake_case(type(event).__name__)}{_variant(event)}", values


def _variant(event: events.Event) -> str:
    match event:
        case (
            events.MissionSet(mission=None)
            | events.Blamed(type=None)
            | events.Interrupted(excuse=None)
        ):
            return ".plain"
        case events.Withered(reason=Reason.NONE) | events.Ended(culprits=(), winners=()):
            return ".plain"
        case events.Spoke(deleted=True):
            return ".deleted"
        case events.Substituted(bot=False) | events.Spoke(vote=False):
            return ".plain"
        case events.PleaJudged(spared=spared, card=card):
            return ".spared" if spared else ".skull" if card else ".refused"
        case events.Ended(culprits, winners) if not (culprits and winners):
            return ".culprits" if culprits else ".winners"
    return ""


def _word(pen: Pen, client: Client, field: str, value: object) -> object:
    match value:
        case int() if field in ("seat", "target", "overlord"):
            return name_of(client, value)
        case Excuse():
            return pen.language.of(value.title)
        case Mapping():
            return pen.quotable(value)
        case Mission():
            return pen.quotable(value.text)
        case CardType():
            return pen.text(f"wanted.{value}")
        case Reason():
            return pen.text(f"because.{value}")
    return value


@cache
def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()
