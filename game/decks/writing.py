"""Writes a deck in forms that `reading.read` takes back exactly."""

import csv
import json
from dataclasses import asdict
from io import StringIO
from typing import Any

from game.decks.custom import FORMAT, Credit, CustomDeck
from game.decks.formats.cells import guarded
from game.decks.formats.headings import heading_for
from game.decks.framing import spelt
from game.decks.kinds import MISSION
from game.model.cards import Excuse, Phrase

_ALWAYS = ("title_en", "title_es", "type", "text_en", "text_es", "icon", "image", "id", "deck")
_FIELDS = (
    *("title", "type", "text", "icon", "image", "framing", "id", "deck"),
    *("credit", "credit_url", "license", "phrase", "feminine", "plural"),
)


def to_document(deck: CustomDeck) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "name": deck.name,
        **({"source": asdict(deck.source)} if deck.source else {}),
        "excuses": [_card(card) for card in deck.excuses],
        "missions": [
            {"id": mission.id, "text": dict(mission.text), **_grammar(mission.phrases)}
            for mission in deck.missions
        ],
    }


def _card(card: Excuse) -> dict[str, Any]:
    return {
        "id": card.id,
        "type": card.type.value,
        "icon": card.icon,
        "title": dict(card.title),
        "text": dict(card.text),
        **_grammar(card.phrases),
        **({"image": card.image} if card.image else {}),
        **({"framing": framing} if card.image and (framing := spelt(card.framing)) else {}),
    }


def _grammar(phrases: tuple[Phrase, ...]) -> dict[str, Any]:
    grammar = {
        "phrase": {phrase.language: phrase.words for phrase in phrases},
        "feminine": [phrase.language for phrase in phrases if phrase.feminine],
        "plural": [phrase.language for phrase in phrases if phrase.plural],
    }
    return {key: value for key, value in grammar.items() if value}


def to_json(deck: CustomDeck) -> str:
    return json.dumps(to_document(deck), ensure_ascii=False, indent=1) + "\n"


def to_csv(deck: CustomDeck) -> str:
    """A row for each card and mission, the first of which also names the deck.

    It starts with the mark by which Excel knows UTF-8.
    """
    document = to_document(deck)
    missions = (m | {"type": MISSION, "title": m["text"], "text": {}} for m in document["missions"])
    rows = [*map(_cells, document["excuses"]), *map(_cells, missions)] or [{}]
    source = deck.source or Credit()
    rows[0] |= {
        "deck": deck.name,
        "credit": source.name,
        "credit_url": source.url,
        "license": source.license,
    }
    filled = sorted({key for row in rows for key, cell in row.items() if cell} - set(_ALWAYS))
    columns = sorted((*_ALWAYS, *filled), key=_place)
    headings = {heading: heading for heading in columns}
    if all(row.get(f"{f}_en") == row.get(f"{f}_es") for row in rows for f in ("title", "text")):
        headings |= {"title_en": "title", "text_en": "text"}
        del headings["title_es"], headings["text_es"]
    out = StringIO()
    writer = csv.writer(out)
    writer.writerow(headings.values())
    writer.writerows([guarded(row.get(key, "")) for key in headings] for row in rows)
    return "\ufeff" + out.getvalue()


def _place(heading: str) -> int:
    return max(at for at, field in enumerate(_FIELDS) if heading.startswith(field))


def _cells(entry: dict[str, Any]) -> dict[str, str]:
    cells: dict[str, str] = {}
    for key, value in entry.items():
        if isinstance(value, dict):
            cells |= {heading_for(key, code): words for code, words in value.items()}
        else:
            cells[key] = " ".join(value) if isinstance(value, list) else value
    return cells
