"""Frozen dataclasses to JSON and back, checked against their type annotations.

Saves and messages come from outside, so decoding trusts nothing. Given a deck, a card is written
as its place in that deck and a set of cards as a bit mask, which keeps every message small.
"""

import json
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass, replace
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from game.model.cards import Action, Card, Deck, Excuse, Mission
from game.model.events import Quipped
from game.model.marks import Points
from game.model.names import undirected
from game.model.nesting import nests_deeper_than
from game.model.players import Name

TAG = "is"
MAX_INTEGER = 2**53
MAX_DEPTH = 32
_CARD_KINDS = (Excuse, Action, Card)
# A move leaves most players and hands as they were, and a host sends one table to every guest.
# By identity; each entry holds on to its value, so that the id cannot be reused.
_encoded: dict[int, tuple[object, Deck | None, dict[str, Any]]] = {}
_MOST_REMEMBERED = 256


class Malformed(ValueError):
    """The text is not what it should be. The message names the part that is wrong."""


def dumps(value: object, kind: Any, deck: Deck | None = None) -> str:
    return json.dumps(encode(value, kind, deck), separators=(",", ":"))


def parse(text: str) -> Any:
    # In a browser, deep nesting overflows the stack and kills Python before it can raise.
    _require(not nests_deeper_than(MAX_DEPTH, text), "JSON")
    try:
        return json.loads(text)
    except ValueError as error:
        raise Malformed("JSON") from error


def encode(value: Any, kind: Any, deck: Deck | None = None) -> Any:
    if value is None or isinstance(value, str | int):
        return value
    if deck and isinstance(value, Excuse | Action | Mission | Deck):
        return _reference(value, deck)
    origin, parts = _shape(kind)
    if origin is UnionType:
        if len(options := _options(kind)) == 1:
            return encode(value, next(iter(options.values())), deck)
        return {TAG: type(value).__name__, **encode(value, type(value), deck)}
    if origin is Mapping:
        return [[key, encode(item, parts[1], deck)] for key, item in value.items()]
    if origin is frozenset and deck and parts[0] in _CARD_KINDS:
        return format(sum(1 << deck.positions[card.id] for card in value), "x")
    if origin:
        return [encode(v, parts[0], deck) for v in (value if origin is tuple else sorted(value))]
    return _encode_fields(value, kind, deck)


def _encode_fields(value: Any, kind: Any, deck: Deck | None) -> dict[str, Any]:
    last = _encoded.get(id(value))
    if last is None or last[1] is not deck:
        kept = replace(value, text=value.kept_text) if kind is Quipped else value
        values = (
            (key, getattr(kept, name), part, usual) for name, key, part, usual in _fields(kind)
        )
        data = {key: encode(v, part, deck) for key, v, part, usual in values if v != usual}
        if len(_encoded) >= _MOST_REMEMBERED:
            _encoded.clear()
        last = _encoded[id(value)] = (value, deck, data)
    return last[2]


def decode(data: Any, kind: Any, deck: Deck | None = None) -> Any:
    if kind is int or kind is str or kind is bool:  # most values, so they skip the rest
        return _decode_scalar(data, kind)
    if kind is Points:
        _require(type(data) is int and abs(data) < MAX_INTEGER, "number")
        return data
    if kind is Name:
        return undirected(_decode_scalar(data, str))
    origin, parts = _shape(kind)
    if deck and kind in (Excuse, Action, Mission, Deck):
        return _dereference(data, kind, deck)
    if origin is UnionType:
        return _decode_union(data, kind, deck)
    if origin is Mapping:
        pairs = [_expect(pair, list) for pair in _expect(data, list)]
        _require(all(len(pair) == 2 for pair in pairs), "pair")
        return {decode(key, parts[0]): decode(item, parts[1], deck) for key, item in pairs}
    if origin is frozenset and deck and parts[0] in _CARD_KINDS:
        return _decode_mask(_expect(data, str), parts[0], deck)
    if origin:
        return origin(decode(item, parts[0], deck) for item in _expect(data, list))
    if is_dataclass(kind):
        return _decode_fields(_expect(data, dict), kind, deck)
    return _decode_scalar(data, kind)


def _decode_scalar(data: Any, kind: Any) -> Any:
    if type(data) is kind:
        _require(kind is not int or 0 <= data < MAX_INTEGER, "number")
        # JSON can spell half a surrogate pair, which no page or encoder accepts.
        return data.encode(errors="replace").decode() if kind is str else data
    _require(issubclass(kind, Enum) and any(data == one.value for one in kind), kind.__name__)
    return kind(data)


def _decode_union(data: Any, kind: Any, deck: Deck | None) -> Any:
    if data is None and NoneType in get_args(kind):
        return None
    if len(options := _options(kind)) == 1:
        return decode(data, next(iter(options.values())), deck)
    tag = _expect(_expect(data, dict).get(TAG), str)
    _require(tag in options, "kind")
    return decode(data, options[tag], deck)


def _decode_fields(data: dict[str, Any], kind: Any, deck: Deck | None) -> Any:
    values = {}
    for name, key, part, usual in _fields(kind):
        try:
            if key in data or usual is MISSING:
                values[name] = decode(data.get(key), part, deck)
        except Malformed as error:
            raise Malformed(f"{key}: {error}") from None
    if kind is Quipped:
        from game.bots.wording import worded

        return worded(Quipped(**values))
    return kind(**values)


def _decode_mask(mask: str, kind: Any, deck: Deck) -> frozenset[Card]:
    _require(0 < len(mask) <= len(deck.cards) and set(mask) <= set("0123456789abcdef"), "cards")
    bits = reversed(format(int(mask, 16), "b"))
    return frozenset(_dereference(at, kind, deck) for at, bit in enumerate(bits) if bit == "1")


def _reference(value: Card | Mission | Deck, deck: Deck) -> int | None:
    if isinstance(value, Deck):
        return None
    return deck.missions.index(value) if isinstance(value, Mission) else deck.positions[value.id]


def _dereference(data: Any, kind: Any, deck: Deck) -> Any:
    if kind is Deck:
        return deck
    among = deck.missions if kind is Mission else deck.cards
    _require(0 <= _expect(data, int) < len(among) and isinstance(among[data], kind), "card")
    return among[data]


def _expect(data: Any, kind: type) -> Any:
    _require(type(data) is kind, kind.__name__)
    return data


def _require(condition: bool, what: str) -> None:
    if not condition:
        raise Malformed(what)


@cache
def _shape(kind: Any) -> tuple[Any, tuple[Any, ...]]:
    origin = get_origin(kind)
    return UnionType if origin is Union else origin, get_args(kind)


@cache
def _options(union: Any) -> dict[str, Any]:
    return {option.__name__: option for option in get_args(union) if option is not NoneType}


@cache
def _fields(kind: Any) -> tuple[tuple[str, str, Any, Any], ...]:
    """A field that has been renamed gives its old name as `stored_as` in its metadata."""
    return tuple(
        (f.name, f.metadata.get("stored_as", f.name), f.type, f.default) for f in fields(kind)
    )
