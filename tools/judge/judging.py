"""One story or plea, at a table where nothing else has been said."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from game.bots.marks import mark_plea, mark_story
from game.bots.tastes import TASTES
from game.model.bots import Personality
from game.model.cards import Excuse
from game.model.events import Questioned, Said, Told
from game.model.marks import Marking
from game.model.phases import Questioning
from game.model.players import Player
from game.model.table import RuleSet, Table
from tools.boxes import both_boxes

_PLAYERS = (Player(0, TASTES[0].name, bot=Personality.CLERK), Player(1, "Rookie"))
_TABLE = Table(RuleSet.CLASSIC, _PLAYERS, 0, Questioning())


@cache
def cards() -> dict[str, Excuse]:
    deck = both_boxes()
    return {card.id: card for card in deck.excuses}


def marking_of(item: Mapping[str, Any]) -> Marking:
    """As in a game, it tells the language from the words. Raises `ValueError`."""
    if not isinstance(item, dict) or not isinstance(item.get("text"), str):
        raise ValueError('it needs a "text"')
    said = Said(1, item["text"])
    if item.get("plea"):
        return mark_plea(_TABLE, (), said)
    if (card := cards().get(str(item.get("card")))) is None:
        raise ValueError(f"no card has the id {item.get('card')!r}")
    return mark_story(_TABLE, (Questioned(1), Told(1, card)), said)
