"""Parses JSON, forgiving what people leave in it by hand."""

import json
import re
from typing import Any

from game.decks.limits import MAX_CELLS, MAX_DEPTH, MAX_ROWS, too_many_cards
from game.decks.problems import Code, Refused
from game.decks.text import quoted
from game.model.nesting import nests_deeper_than

_START = re.compile(
    r"""\s*+(?:(?://[^\n]*+|/\*.{0,2000}?\*/)\s*+)*+"""
    r"""(?:\{\s*+(?:["'“}/]|\w++\s*+:)|\[\s*+(?:[{"“/]|\]\s*+$|\[\s*+["\[]|'[^']|(?:\d++|null),))""",
    re.DOTALL,
)
_FENCE = re.compile(r"\A\s*```\w*|```\s*\Z")
# A string is matched first, so that what is inside one is left alone.
_EXTRAS = re.compile(
    r'("(?:[^"\\]++|\\.?)*+"?)|//[^\n]*+|/\*.*?(?:\*/|\Z)|,(?=\s*+[]}])', re.DOTALL
)
_BETWEEN = re.compile(r"[\s,]*")


def looks_like_json(text: str) -> bool:
    return bool(_START.match(_FENCE.sub("", text[:10_000], count=1)))


def parse_json(text: str) -> Any:
    """Numbers stay as they were written. Several values in a row, one a line say, make a list."""
    if text.count("{") + text.count("[") > MAX_CELLS:
        _check_depth(text[:MAX_CELLS])
        raise too_many_cards()
    try:
        return _values(text)
    except json.JSONDecodeError:
        text = _FENCE.sub("", text) if text.lstrip().startswith("```") else text
    # Twice, since a comment may stand between a comma and its bracket.
    for _ in range(2):
        text = _EXTRAS.sub(lambda m: m[1] or "\n" * m[0].count("\n") or " ", text, count=MAX_CELLS)
    try:
        return _values(text)
    except json.JSONDecodeError as error:
        near = quoted(text[max(0, error.pos - 20) : error.pos + 20])
        raise Refused(Code.BAD_JSON, error.lineno, column=error.colno, value=near) from None


def _values(text: str) -> Any:
    decoder = json.JSONDecoder(
        parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_object, strict=False
    )
    _check_depth(text)
    values: list[Any] = []
    at = len(text) - len(text.lstrip())
    while at < len(text) or not values:
        if len(values) > MAX_ROWS:
            raise too_many_cards()
        value, at = decoder.raw_decode(text, at)
        values.append(value)
        at = gap.end() if (gap := _BETWEEN.match(text, at)) else at
    return values[0] if len(values) == 1 else values


def _check_depth(text: str) -> None:
    if nests_deeper_than(MAX_DEPTH, text):
        raise Refused(Code.TOO_DEEP, limit=MAX_DEPTH)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A key that comes twice must not lose its first list of cards."""
    merged: dict[str, Any] = {}
    for key, value in pairs:
        if isinstance(merged.get(key), list) and isinstance(value, list):
            merged[key] += value
        else:
            merged[key] = value
    return merged
