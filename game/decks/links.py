"""A deck packed small enough to travel inside a link."""

import json
from typing import Any

from game.decks.assembling import first_reading
from game.decks.corrections import AS_GUESSED, Choices
from game.decks.custom import CustomDeck
from game.decks.documents import read_document
from game.decks.drafts import Drafts, Reading
from game.decks.formats.json_text import parse_json
from game.decks.limits import MAX_BYTES, check_size
from game.decks.packing import deflate, inflate
from game.decks.problems import Code, Refused
from game.decks.steps import at_once
from game.decks.writing import to_document


def pack(deck: CustomDeck) -> str:
    """Letters, digits, `-` and `_` only."""
    text = json.dumps(_shortened(to_document(deck)), ensure_ascii=False, separators=(",", ":"))
    return deflate(text.encode())


def unpack(packed: str, choices: Choices = AS_GUESSED) -> Reading:
    check_size(len(packed))
    content = inflate(packed, MAX_BYTES) or b""
    check_size(len(content))
    # A link comes with no library installed, so it may hold nothing but JSON.
    if not content.startswith(b'{"'):
        raise Refused(Code.BAD_LINK)
    found = Drafts(is_ours=True)
    read_document(parse_json(content.decode(errors="replace")), found)
    return at_once(first_reading(found, choices))


def _shortened(value: Any) -> Any:
    """With words that are the same in both languages given once."""
    if isinstance(value, list):
        return [_shortened(item) for item in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == {"en", "es"} and value["en"] == value["es"]:
        return value["en"]
    return {key: item if key == "phrase" else _shortened(item) for key, item in value.items()}
