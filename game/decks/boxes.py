"""The red and green boxes of `cards.json`."""

import json
from enum import StrEnum
from typing import Any

from game.model.cards import Action, CardType, Deck, Excuse, Mission, Phrase, Use


class Box(StrEnum):
    RED = "red"
    GREEN = "green"
    BOTH = "both"


Boxes = dict[Box, Deck]


def read_boxes(text: str) -> Boxes:
    document = json.loads(text)
    missions = tuple(map(_mission, document["missions"]))
    red, green = (_box(document["boxes"][name], missions) for name in (Box.RED, Box.GREEN))
    both = Deck(red.excuses + green.excuses, red.actions + green.actions, missions)
    return {Box.RED: red, Box.GREEN: green, Box.BOTH: both}


def _box(box: dict[str, Any], missions: tuple[Mission, ...]) -> Deck:
    return Deck(tuple(map(_excuse, box["excuses"])), tuple(map(_action, box["actions"])), missions)


def _excuse(card: dict[str, Any]) -> Excuse:
    kind = CardType(card["type"])
    return Excuse(card["id"], kind, card["icon"], card["title"], card["text"], _phrases(card))


def _mission(entry: dict[str, Any]) -> Mission:
    return Mission(entry["id"], entry["text"], _phrases(entry))


def _phrases(entry: dict[str, Any]) -> tuple[Phrase, ...]:
    feminine, plural = entry.get("feminine", ()), entry.get("plural", ())
    return tuple(
        Phrase(language, words, language in feminine, language in plural)
        for language, words in entry.get("phrase", {}).items()
    )


def _action(card: dict[str, Any]) -> Action:
    return Action(card["id"], CardType(card["type"]), card["skull"], tuple(map(Use, card["plays"])))
