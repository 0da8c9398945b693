"""Writes a deck in forms that `reading.read` takes back exactly."""

import json
from dataclasses import asdict
from typing import Any

from game.decks.custom import CustomDeck
from game.model.cards import Excuse

FORMAT = 1


def to_document(deck: CustomDeck) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "name": deck.name,
        **({"source": asdict(deck.source)} if deck.source else {}),
        "excuses": [_card(card) for card in deck.excuses],
        "missions": [{"id": mission.id, "text": dict(mission.text)} for mission in deck.missions],
    }


def _card(card: Excuse) -> dict[str, Any]:
    return {
        "id": card.id,
        "type": card.type.value,
        "icon": card.icon,
        "title": dict(card.title),
        "text": dict(card.text),
        **({"phrases": [asdict(phrase) for phrase in card.phrases]} if card.phrases else {}),
        **({"image": card.image} if card.image else {}),
    }


def to_json(deck: CustomDeck) -> str:
    return json.dumps(to_document(deck), ensure_ascii=False, indent=1) + "\n"


def to_csv(deck: CustomDeck) -> str:
    return "".join(f"{card.title['en']}\r\n" for card in deck.excuses)
