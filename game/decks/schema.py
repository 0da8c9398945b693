"""The JSON Schema of a deck, which the site publishes as `deck.schema.json`."""

from typing import Any

from game.decks import framing, limits
from game.decks.checking import ID
from game.decks.custom import FORMAT, LANGUAGE_CODE
from game.model.cards import CardType

Schema = dict[str, Any]

_LANGUAGE = f"^{LANGUAGE_CODE.pattern}$"
_ADDRESS = r"https://|http://(localhost|127\.0\.0\.1|\[::1\])([:/?#]|$)"


def _string(limit: int, about: str, **more: object) -> Schema:
    return {"description": about, "type": "string", "maxLength": limit, **more}


def _object(properties: Schema, *required: str) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required)}


def _by_language(words: Schema) -> Schema:
    return {"type": "object", "patternProperties": {_LANGUAGE: words}}


def _array(items: Schema, limit: int) -> Schema:
    return {"type": "array", "items": items, "maxItems": limit}


def _text(limit: int, about: str, shortest: int = 1) -> Schema:
    words = {"type": "string", "minLength": shortest, "maxLength": limit}
    by_language = {**_by_language(words), "minProperties": 1}
    return {
        "description": f"{about} One string serves every language.",
        "anyOf": [words, by_language],
    }


_ID = {
    "description": "Made from the words if missing.",
    "type": "string",
    "pattern": f"^{ID.pattern}$",
}
_WORDS = _string(limits.MAX_TEXT, "How a bot names it inside a sentence, article and all.")
_WHERE = {"type": "array", "items": {"type": "string", "pattern": _LANGUAGE}}
_GRAMMAR = {
    "phrase": _by_language(_WORDS),
    "feminine": {"description": "The languages in which the phrase is feminine.", **_WHERE},
    "plural": {"description": "The languages in which the phrase is plural.", **_WHERE},
}
_EXCUSE = {
    "id": _ID,
    "type": {"description": "Chosen if missing.", "enum": [kind.value for kind in CardType]},
    "icon": _string(64, "The name of a picture on game-icons.net. Chosen if missing."),
    "title": _text(limits.MAX_TITLE, "The card's name."),
    "text": _text(limits.MAX_TEXT, "The line under it.", shortest=0),
    "image": _string(
        limits.MAX_IMAGE,
        "Shown in place of the icon: an https address or a data: URL, and never SVG.",
        pattern=rf"^({_ADDRESS}|data:image/(png|jpeg|gif|webp|avif);base64,)",
    ),
    "framing": _string(
        11,
        "The part of the image to show: across and down (0 to 100), and zoom (100 to 300).",
        pattern=f"^{framing.PATTERN}$",
        default="50 0 100",
    ),
    **_GRAMMAR,
}
_MISSION_TEXT = _text(limits.MAX_MISSION, "What the Overlord says went wrong.")
_SOURCE = {
    "name": _string(limits.MAX_TEXT, "Whom to credit."),
    "url": _string(limits.MAX_ADDRESS, "Where the cards came from.", pattern=f"^($|{_ADDRESS})"),
    "license": _string(limits.MAX_TEXT, "The terms that they came under."),
}
_DECK = {
    "format": {"const": FORMAT},
    "name": _string(limits.MAX_NAME, "The file's name serves if this is missing."),
    "source": _object(_SOURCE),
    "excuses": _array(_object(_EXCUSE, "title"), limits.MAX_CARDS),
    "missions": _array(
        _object({"id": _ID, "text": _MISSION_TEXT, **_GRAMMAR}, "text"), limits.MAX_MISSIONS
    ),
}
SCHEMA: Schema = {
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    "title": "A deck for Yes, Your Darkness!",
    **_object(_DECK, "excuses"),
}
