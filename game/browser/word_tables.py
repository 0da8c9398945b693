"""Fetching the bot Overlord's word tables from our own site."""

import asyncio

import js
from pyodide.ffi import JsException

from game.bots.word_table import TABLES
from game.browser.tasks import spawn

_RETRY_SECONDS = 60
_asked: dict[str, float] = {}  # when


def fetch_word_tables(language: str, now: float) -> None:
    for code in {language, *TABLES.missed} - TABLES.loaded.keys():
        if code not in _asked or now - _asked[code] >= _RETRY_SECONDS:
            _asked[code] = now
            spawn(_fetch(code))


async def _fetch(language: str) -> None:
    try:
        content = await js.darkness.fetchAndKeep(f"tables/{language}.words")
    except JsException:
        return  # it listens leniently meanwhile
    if content:
        TABLES.add(language, content.to_bytes())
    from game.bots.rehearsal import rehearse

    for _ in rehearse(language):
        await asyncio.sleep(0.02)
