"""The red and green boxes of `cards.json`."""

import json
from enum import StrEnum
from typing import Any

from game.model.cards import Action, CardType, Deck, Excuse, Mission, Use


class Box(StrEnum):
    RED = "red"
    GREEN = "green"
    BOTH = "both"


Boxes = dict[Box, Deck]


def read_boxes(text: str) -> Boxes:
    document = json.loads(text)
    missions = tuple(Mission(entry["id"], entry["text"]) for entry in document["missions"])
    red, green = (_box(document["boxes"][name], missions) for name in (Box.RED, Box.GREEN))
    both = Deck(red.excuses + green.excuses, red.actions + green.actions, missions)
    return {Box.RED: red, Box.GREEN: green, Box.BOTH: both}


def _box(box: dict[str, Any], missions: tuple[Mission, ...]) -> Deck:
    return Deck(tuple(map(_excuse, box["excuses"])), tuple(map(_action, box["actions"])), missions)


def _excuse(card: dict[str, Any]) -> Excuse:
    return Excuse(card["id"], CardType(card["type"]), card["icon"], card["title"], card["text"])


def _action(card: dict[str, Any]) -> Action:
    return Action(card["id"], CardType(card["type"]), card["skull"], tuple(map(Use, card["plays"])))
