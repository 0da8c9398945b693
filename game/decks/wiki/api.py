"""Asks MediaWiki's API, and trusts nothing about the shape of its answers."""

from typing import Any
from urllib.parse import urlencode

from game.decks.formats.json_text import parse_json
from game.decks.limits import check_size
from game.decks.problems import Code, Refused
from game.decks.steps import Get, Steps
from game.decks.text import quoted

# `origin=*` is what lets another site read the answer.
_ALWAYS = {"action": "query", "format": "json", "formatversion": "2", "origin": "*"}


def ask(api: str, query: dict[str, str]) -> Steps[dict[str, Any] | None]:
    """None if what answers there, if anything does, is not the API."""
    body = yield Get(f"{api}?{urlencode(_ALWAYS | query, safe='*')}")
    check_size(len(body or b""))
    try:
        answer = parse_json((body or b"").decode(errors="replace").lstrip("\ufeff"))
    except Refused:
        return None
    if reason := text_at(answer, "error", "info"):
        raise Refused(Code.WIKI_REFUSED, value=quoted(reason))
    is_api = isinstance(answer, dict) and {"query", "parse", "batchcomplete"} & answer.keys()
    return answer if is_api else None


def text_at(value: Any, *path: str | int) -> str:
    found = _at(value, path)
    return found.encode(errors="replace").decode() if isinstance(found, str) else ""


def records_at(value: Any, *path: str | int) -> list[dict[str, Any]]:
    found = _at(value, path)
    return [entry for entry in found if isinstance(entry, dict)] if isinstance(found, list) else []


def continuation(answer: dict[str, Any]) -> dict[str, str]:
    more = answer.get("continue")
    keys = [key for key in more if key.isascii()] if isinstance(more, dict) else []
    return {key: text_at(more, key) for key in keys if key.endswith("continue")}


def _at(value: Any, path: tuple[str | int, ...]) -> Any:
    for step in path:
        if isinstance(step, int):
            value = value[step] if isinstance(value, list) and step < len(value) else None
        else:
            value = value.get(step) if isinstance(value, dict) else None
    return value
