"""A bundle of JavaScript that is fetched when it is first wanted."""

import asyncio
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException

from game.browser.tasks import Task, spawn

_RETRY_SECONDS = 3


class LazyScript:
    """`on_load` gets the module, once. A download that fails is tried again until it works."""

    def __init__(self, name: str, on_load: Callable[[Any], None]) -> None:
        self._name = name
        self._on_load = on_load
        self._loading: Task | None = None

    def fetch(self) -> None:
        self._loading = self._loading or spawn(self._load())

    async def _load(self) -> None:
        while True:
            try:
                module = await js.darkness.load(self._name)
            except JsException:
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                return self._on_load(module)
