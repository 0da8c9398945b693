"""One WebRTC connection that carries a voice each way."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from game.browser.network import rtc_configuration
from game.browser.tasks import spawn
from game.session.rooms.services import Services

_PUBLIC_STUN = ["stun:stun.l.google.com:19302", "stun:stun.cloudflare.com:3478"]
# A server that never answers would hold the description up for far longer.
_GATHERING_SECONDS = 2.5
# Opus reads these from the other end's description: speech's bit rate, and silence unsent.
_OPUS, _THRIFTY_OPUS = "useinbandfec=1", "useinbandfec=1;usedtx=1;maxaveragebitrate=24000"
_EVENTS = ("track", "icegatheringstatechange", "iceconnectionstatechange")


def plain(value: object) -> Any:
    return js.JSON.parse(json.dumps(value))


class VoiceLine:
    def __init__(self, services: Services, on_change: Callable[[], None]) -> None:
        self.description: str | None = None
        self.is_open = False
        self._on_change = on_change
        configuration = {"iceServers": [{"urls": _PUBLIC_STUN}], **rtc_configuration(services)}
        self._connection = js.RTCPeerConnection.new(plain(configuration))
        # Chromium has not always cancelled the echo of what Web Audio plays, so this is an element.
        self._speaker = js.document.createElement("audio")
        self._speaker.autoplay = True
        js.document.body.append(self._speaker)
        self._volume = 1.0
        self._track: Any = None
        self._sender: Any = None
        self._gathered = asyncio.Event()
        self._listener = create_proxy(self._hear)
        # Firefox cannot call Python through `ontrack` and its like.
        for kind in _EVENTS:
            self._connection.addEventListener(kind, self._listener)

    def dial(self, offer: str | None) -> None:
        spawn(self._describe(offer))

    def accept(self, answer: str) -> None:
        self._hear_description("answer", answer).catch(lambda _: None)

    def send(self, track: Any) -> None:
        self._track = track
        if self._sender and track:
            self._sender.replaceTrack(track).catch(lambda _: None)

    def set_volume(self, volume: float) -> None:
        if volume != self._volume:
            # iOS ignores the volume, but not `muted`.
            self._volume, self._speaker.volume, self._speaker.muted = volume, volume, not volume

    def resume(self) -> None:
        """A phone may refuse to start a sound outside a tap, and pauses it for a call."""
        if self._speaker.paused:
            self._speaker.play().catch(lambda _: None)

    def close(self) -> None:
        for kind in _EVENTS:
            self._connection.removeEventListener(kind, self._listener)
        self._listener.destroy()
        self._connection.close()
        self._speaker.remove()

    async def _describe(self, offer: str | None) -> None:
        """A bad offer, or a line hung up meanwhile, just never opens."""
        connection = self._connection
        with suppress(JsException, IndexError):
            if offer is None:
                connection.addTransceiver("audio")
            else:
                await self._hear_description("offer", offer)
            transceiver = connection.getTransceivers()[0]
            transceiver.direction, self._sender = "sendrecv", transceiver.sender
            self.send(self._track)
            await connection.setLocalDescription()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._gathered.wait(), _GATHERING_SECONDS)
            if local := connection.localDescription:
                self.description = local.sdp.replace(_OPUS, _THRIFTY_OPUS)
                self._on_change()

    def _hear_description(self, kind: str, sdp: str) -> Any:
        return self._connection.setRemoteDescription(plain({"type": kind, "sdp": sdp}))

    def _hear(self, event: Any) -> None:
        if event.type == "track":
            self._speaker.srcObject = js.MediaStream.new(js.Array.of(event.track))
        elif event.type == "iceconnectionstatechange":
            self.is_open = self._connection.iceConnectionState in ("connected", "completed")
            self._on_change()
        elif self._connection.iceGatheringState == "complete":
            self._gathered.set()
