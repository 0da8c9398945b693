"""Links to other devices, by WebRTC or through relays. They are made in `js/network/`."""

import json
from collections.abc import Callable, Mapping
from typing import Any

import js
from pyodide.ffi import create_proxy

from game.browser.script import LazyScript
from game.session.rooms.network import (
    Channel,
    Closed,
    LinkEvent,
    LinkId,
    Opened,
    Progress,
    Received,
    Role,
)
from game.session.rooms.services import Services


class BrowserNetwork:
    """Calls `on_event` when events wait or the progress changes, never from inside a method."""

    def __init__(self, on_event: Callable[[], None]) -> None:
        self._on_event = on_event
        self._network: Any = None
        self._script = LazyScript("network", self._start)
        self._services = Services()
        self._channels: dict[Channel, Role] = {}

    def tune(self, services: Services, channels: Mapping[Channel, Role]) -> None:
        self._services, self._channels = services, dict(channels)
        if self._network:
            self._network.tune(_tuning(services, channels))
        elif channels and _is_supported():
            self._script.fetch()

    def redial(self) -> None:
        if self._network:
            self._network.redial()

    def send(self, link: LinkId, text: str) -> None:
        if self._network:
            self._network.send(link, text)

    def drop(self, link: LinkId) -> None:
        if self._network:
            self._network.drop(link)

    def take_events(self) -> list[LinkEvent]:
        events = self._network.takeEvents().to_py() if self._network else []
        return [link_event(*event) for event in events]

    def busy(self) -> bool:
        return bool(self._network and self._network.isBusy())

    def progress(self) -> Progress:
        if self._network:
            return Progress(self._network.progress())
        return Progress.LOADING if _is_supported() else Progress.UNSUPPORTED

    def _start(self, module: Any) -> None:
        self._network = module.createNetwork(create_proxy(self._on_event))
        self.tune(self._services, self._channels)
        self._on_event()


def _is_supported() -> bool:
    # Introductions are encrypted with crypto.subtle, which only a secure page has.
    return bool(js.isSecureContext and getattr(js, "RTCPeerConnection", None))


def rtc_configuration(services: Services) -> dict[str, object]:
    rtc: dict[str, object] = {"iceTransportPolicy": "relay" if services.turn_only else "all"}
    # Left out, they are Trystero's public STUN servers.
    if services.ice_servers is not None:
        rtc["iceServers"] = [
            {"urls": server.url, "username": server.username, "credential": server.credential}
            for server in services.ice_servers
        ]
    return rtc


def _tuning(services: Services, channels: Mapping[Channel, Role]) -> str:
    rtc = rtc_configuration(services)
    return json.dumps({"relays": services.relay_urls, "rtc": rtc, "channels": [*channels.items()]})


def link_event(kind: str, link: LinkId, detail: str, *more: Any) -> LinkEvent:
    if kind == "opened":
        return Opened(link, detail, *more)
    return Received(link, detail) if kind == "received" else Closed(link)
