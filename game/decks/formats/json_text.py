"""Parses JSON, and the JSON5 that people write by hand."""

import json
import re
from collections.abc import Iterable
from typing import Any

from game.decks.limits import MAX_CELLS, MAX_DEPTH, MAX_JSON5, MAX_ROWS, too_many_cards
from game.decks.problems import Code, Refused
from game.decks.text import quoted
from game.model.nesting import nests_deeper_than

_START = re.compile(
    r"""\s*+(?:(?://[^\n]*+|/\*.{0,2000}?\*/)\s*+)*+"""
    r"""(?:\{\s*+(?:["'“}/]|\w++\s*+:)|\[\s*+(?:[{"“/]|\]\s*+$|\[\s*+["\[]|'[^']|(?:\d++|null),))""",
    re.DOTALL,
)
_FENCE = re.compile(r"\A\s*```\w*|```\s*\Z")
_BETWEEN = re.compile(r"[\s,]*")


def looks_like_json(text: str) -> bool:
    return bool(_START.match(_FENCE.sub("", text[:10_000], count=1)))


def parse_json(text: str) -> Any:
    """Numbers stay as they were written. Several values in a row, one a line say, make a list."""
    is_crowded = text.count("{") + text.count("[") > MAX_CELLS
    if nests_deeper_than(MAX_DEPTH, text[:MAX_CELLS] if is_crowded else text):
        raise Refused(Code.TOO_DEEP, limit=MAX_DEPTH)
    if is_crowded:
        raise too_many_cards()
    try:
        return _values(_unfenced(text))
    except json.JSONDecodeError as error:
        is_long = len(text) > MAX_JSON5
        raise _broken(Code.BAD_LONG_JSON if is_long else Code.BAD_JSON, error) from None


def parse_json5(text: str) -> Any:
    """For what `parse_json` refuses as `BAD_JSON`, which is short enough for so slow a parser."""
    import json5

    text = _unfenced(text)
    try:
        value, error, at = json5.parse(
            text,
            parse_int=lambda digits, **_: digits,
            parse_float=str,
            parse_constant=str,
            object_pairs_hook=_object,
            strict=False,
        )
    except RecursionError:
        raise Refused(Code.TOO_DEEP, limit=MAX_DEPTH) from None
    if error:
        raise _broken(Code.BAD_JSON, json.JSONDecodeError(error, text, at))
    # This applies the limits, and joins the halves of an escaped emoji, which json5 leaves apart.
    return parse_json(json.dumps(value))


def _unfenced(text: str) -> str:
    return _FENCE.sub("", text) if text.lstrip().startswith("```") else text


def _broken(code: Code, error: json.JSONDecodeError) -> Refused:
    near = quoted(error.doc[max(0, error.pos - 20) : error.pos + 20])
    return Refused(code, error.lineno, column=error.colno, value=near, limit=MAX_JSON5 // 1000)


def _values(text: str) -> Any:
    decoder = json.JSONDecoder(
        parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_object, strict=False
    )
    values: list[Any] = []
    at = len(text) - len(text.lstrip())
    while at < len(text) or not values:
        if len(values) > MAX_ROWS:
            raise too_many_cards()
        value, at = decoder.raw_decode(text, at)
        values.append(value)
        at = gap.end() if (gap := _BETWEEN.match(text, at)) else at
    return values[0] if len(values) == 1 else values


def _object(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """A key that comes twice must not lose its first list of cards."""
    merged: dict[str, Any] = {}
    for key, value in pairs:
        if isinstance(merged.get(key), list) and isinstance(value, list):
            merged[key] += value
        else:
            merged[key] = value
    return merged
