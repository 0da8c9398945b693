"""Libraries that few visits need, installed with micropip from our own site when asked for."""

import asyncio
import importlib
import json
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Literal

import js

from game.browser.tasks import spawn

LibraryState = Literal["loading", "ready", "failed"]

_FOLDER = Path("/tmp/libraries")
_SUPPORT = "support.zip"
_RETRY_SECONDS = 5
_FETCH_TIMEOUT_MS = 60_000


class Libraries:
    """Calls `on_ready` whenever a library stops loading, whether it is ready or has failed."""

    def __init__(self, on_ready: Callable[[], None]) -> None:
        self._on_ready = on_ready
        self._states: dict[str, LibraryState] = {}
        self._one_at_a_time = asyncio.Lock()

    def state(self, name: str) -> LibraryState:
        """The first call starts installing it. So does a call some seconds after a failure."""
        if name not in self._states:
            self._states[name] = "loading"
            spawn(self._load(name))
        return self._states[name]

    async def _load(self, name: str) -> None:
        try:
            async with self._one_at_a_time:
                await _install(name)
        except Exception as error:  # noqa: BLE001 (whatever it was, the game goes on without it)
            js.console.warn(f"Could not install {name}: {error!r}")
            self._states[name] = "failed"
            asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._states.pop, name)
        else:
            self._states[name] = "ready"
        self._on_ready()


class _SupportFinder:
    """Finds modules in the second zip, even those of a package that began in the first."""

    @staticmethod
    def find_spec(name: str, *_: object, **__: object) -> ModuleSpec | None:
        package = name.split(".")[:-1]
        return PathFinder.find_spec(name, [str(_FOLDER.joinpath(_SUPPORT, *package))])


async def _install(name: str) -> None:
    index = json.loads((await _download("index.json")).read_bytes())
    _, *wheels = await asyncio.gather(*map(_download, [_SUPPORT, *index[name]]))
    if _SupportFinder not in sys.meta_path:
        sys.meta_path.append(_SupportFinder)
    import micropip

    # The index has named the dependencies, so micropip has no cause to ask PyPI.
    await micropip.install([f"emfs:{wheel}" for wheel in wheels], deps=False)
    importlib.import_module(name)


async def _download(file_name: str) -> Path:
    path = _FOLDER / file_name
    if not path.exists():
        signal = js.AbortSignal.timeout(_FETCH_TIMEOUT_MS)
        response = await js.fetch(f"libraries/{file_name}", signal=signal)
        if not response.ok:
            raise OSError(f"{file_name}: HTTP {response.status}")
        content = (await response.arrayBuffer()).to_bytes()
        _FOLDER.mkdir(exist_ok=True)
        path.write_bytes(content)
    return path
