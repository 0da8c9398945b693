"""Linking to another device by codes that are scanned or pasted."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy

from game.browser.connections import BrowserConnections
from game.browser.script import LazyScript
from game.ui.core.ports.pairing import Camera


class BrowserPairing:
    def __init__(self, on_wake: Callable[[], None]) -> None:
        self._on_wake = on_wake
        self._connections: BrowserConnections | None = None
        self._scanner = LazyScript("scanner", self._define_camera)
        self._camera = Camera.ASKING
        self._sighting: str | None = None

    def connections(self) -> BrowserConnections:
        if self._connections:
            self._connections.close_all()
        self._connections = BrowserConnections(self._on_wake)
        return self._connections

    def camera(self) -> Camera:
        self._scanner.fetch()
        return self._camera

    def reset_camera(self) -> None:
        self._camera, self._sighting = Camera.ASKING, None

    def take_sighting(self) -> str | None:
        sighting, self._sighting = self._sighting, None
        return sighting

    def _define_camera(self, module: Any) -> None:
        module.defineCamera(create_proxy(self._note_state), create_proxy(self._note_sighting))

    def _note_state(self, state: str) -> None:
        self._camera = Camera(state)
        self._on_wake()

    def _note_sighting(self, text: str) -> None:
        self._sighting = text
        self._on_wake()
