"""WebRTC connections made with no relay. They are in `js/network/wires.js`."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy

from game.browser.network import link_event
from game.browser.script import LazyScript
from game.session.pairing.connections import ConnectionEvent, Described, Stalled
from game.session.rooms.network import LinkId


class BrowserConnections:
    def __init__(self, on_event: Callable[[], None]) -> None:
        self._on_event = on_event
        self._script = LazyScript("network", self._start)
        self._wires: Any = None
        self._waiting: list[tuple[str, ...]] = []

    def offer(self, link: LinkId) -> None:
        self._call("offer", link)

    def answer(self, link: LinkId, offer: str) -> None:
        self._call("answer", link, offer)

    def accept(self, link: LinkId, answer: str) -> None:
        self._call("accept", link, answer)

    def send(self, link: LinkId, text: str) -> None:
        self._call("send", link, text)

    def close(self, link: LinkId) -> None:
        self._call("close", link)

    def close_all(self) -> None:
        self._waiting.clear()
        if self._wires:
            self._wires.closeAll()

    def take_events(self) -> list[ConnectionEvent]:
        events = self._wires.takeEvents().to_py() if self._wires else []
        return [_event(*event) for event in events]

    def _call(self, method: str, *arguments: str) -> None:
        if self._wires:
            getattr(self._wires, method)(*arguments)
        else:
            self._waiting.append((method, *arguments))
            self._script.fetch()

    def _start(self, module: Any) -> None:
        self._wires = module.Wires.new(create_proxy(self._on_event))
        while self._waiting:
            self._call(*self._waiting.pop(0))


def _event(kind: str, link: LinkId, detail: str, *more: Any) -> ConnectionEvent:
    if kind in ("stalled", "resumed"):
        return Stalled(link, kind == "stalled")
    return Described(link, detail) if kind == "described" else link_event(kind, link, detail, *more)
