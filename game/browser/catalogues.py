"""Fetching a language's catalogue from our own site."""

import js
from pyodide.ffi import JsException

from game.locales import LOADED


async def load_page_language() -> None:
    """The early page has chosen it, and may choose again while this waits."""
    while (code := js.document.documentElement.lang) not in LOADED:
        await _load(code)


async def load_language(code: str) -> None:
    try:
        await _load(code)
    except JsException as error:
        js.console.warn(f"Could not fetch the language {code}: {error}")


async def _load(code: str) -> None:
    LOADED[code] = (await js.darkness.fetchCatalogue(code)).to_bytes()
