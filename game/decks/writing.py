"""Writes a deck in forms that `reading.read` takes back exactly."""

import csv
import json
from dataclasses import asdict
from io import StringIO
from typing import Any

from game.decks.custom import Credit, CustomDeck
from game.decks.formats.cells import guarded
from game.decks.formats.phrases import phrases_cell
from game.decks.kinds import MISSION
from game.model.cards import Excuse, Mission

FORMAT = 1

_ALWAYS = ("title_en", "title_es", "type", "text_en", "text_es", "icon", "image", "id", "deck")
_COLUMNS = (*_ALWAYS, "credit", "credit_url", "license", "phrases")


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
    """A row for each card and mission, the first of which also names the deck.

    It starts with the mark by which Excel knows UTF-8.
    """
    rows = [*map(_card_cells, deck.excuses), *map(_mission_cells, deck.missions)] or [{}]
    source = deck.source or Credit()
    rows[0] |= {
        "deck": deck.name,
        "credit": source.name,
        "credit_url": source.url,
        "license": source.license,
    }
    headings = {
        heading: heading
        for heading in _COLUMNS
        if heading in _ALWAYS or any(row.get(heading) for row in rows)
    }
    if all(row.get(f"{f}_en") == row.get(f"{f}_es") for row in rows for f in ("title", "text")):
        headings |= {"title_en": "title", "text_en": "text"}
        headings = {key: name for key, name in headings.items() if not key.endswith("_es")}
    out = StringIO()
    writer = csv.writer(out)
    writer.writerow(headings.values())
    writer.writerows([guarded(row.get(key, "")) for key in headings] for row in rows)
    return "\ufeff" + out.getvalue()


def _card_cells(card: Excuse) -> dict[str, str]:
    return {
        **{f"title_{code}": words for code, words in card.title.items()},
        **{f"text_{code}": words for code, words in card.text.items()},
        "type": card.type.value,
        "icon": card.icon,
        "image": card.image,
        "id": card.id,
        "phrases": phrases_cell(card.phrases),
    }


def _mission_cells(mission: Mission) -> dict[str, str]:
    titles = {f"title_{code}": words for code, words in mission.text.items()}
    return {**titles, "type": MISSION, "id": mission.id}
