"""The voice chat's microphone and lines, as the room's `Audio`."""

import asyncio
import time
from array import array
from collections.abc import Callable
from math import inf
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from game.browser.monster import Monster
from game.browser.tasks import spawn
from game.browser.voice_line import VoiceLine, plain
from game.session.rooms.audio import PUSH_TO_TALK, LineId, Microphone
from game.session.rooms.services import Services

_WANTED = {"audio": {"echoCancellation": True, "noiseSuppression": True, "channelCount": 1}}
_LISTENING_SECONDS = 0.1
_SAMPLES = 1024
_LOUD_ENOUGH = 0.04
_BETWEEN_WORDS_SECONDS = 0.8
_DOWN, _UP = ("pointerdown", "keydown"), ("pointerup", "pointercancel", "keyup", "blur")


class BrowserAudio:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.microphone = Microphone.OFF
        self.talking = self.held = False
        self._on_change = on_change
        self._lines: dict[LineId, VoiceLine] = {}
        self._opening = 0  # which request for the microphone still counts
        self._track: Any = None
        self._source: Any = None
        self._monster: Monster | None = None
        self._transmitting = False
        self._watch_button = create_proxy(self._on_button)

    def open(self) -> None:
        self.microphone = Microphone.ASKING
        for kind in (*_DOWN, *_UP):
            js.addEventListener(kind, self._watch_button)
        spawn(self._listen(self._opening))

    def close(self) -> None:
        for line in list(self._lines):
            self.hang_up(line)
        self.transmit(on=False, monstrous=False)
        if self._track:
            self._track.stop()
        for kind in (*_DOWN, *_UP):
            js.removeEventListener(kind, self._watch_button)
        self._opening += 1
        self._track = self._source = None
        self.microphone, self.talking, self.held = Microphone.OFF, False, False

    def transmit(self, *, on: bool, monstrous: bool) -> None:
        if self._track and on != self._transmitting:
            self._transmitting = self._track.enabled = on
        if self._source and monstrous != bool(self._monster):
            if self._monster:
                self._monster.stop()
            self._monster = Monster(self._source.context, self._source) if monstrous else None
            for line in self._lines.values():
                line.send(self._outgoing)

    def dial(self, line: LineId, services: Services, offer: str | None) -> None:
        made = self._lines[line] = VoiceLine(services, self._on_change)
        made.send(self._outgoing)
        made.dial(offer)

    def description(self, line: LineId) -> str | None:
        return self._lines[line].description

    def accept(self, line: LineId, answer: str) -> None:
        self._lines[line].accept(answer)

    def is_open(self, line: LineId) -> bool:
        return self._lines[line].is_open

    def set_volume(self, line: LineId, volume: float) -> None:
        self._lines[line].set_volume(volume)

    def hang_up(self, line: LineId) -> None:
        self._lines.pop(line).close()

    @property
    def _outgoing(self) -> Any:
        return self._monster.output.stream.getAudioTracks()[0] if self._monster else self._track

    async def _listen(self, opening: int) -> None:
        stream, state = await _ask_for_the_microphone()
        track = stream and stream.getAudioTracks()[0]
        if opening != self._opening:
            if track:
                track.stop()
            return None
        self.microphone, self._track = state, track
        if track:
            self._transmitting = track.enabled = False
        self._on_change()
        while track and opening == self._opening:
            if audio := await js.darkness.runningAudio():
                return await self._meter(audio, stream, opening)
            await asyncio.sleep(1)
        return None

    async def _meter(self, audio: Any, stream: Any, opening: int) -> None:
        source, analyser = audio.createMediaStreamSource(stream), audio.createAnalyser()
        analyser.fftSize, samples, loud_at = _SAMPLES, js.Float32Array.new(_SAMPLES), -inf
        source.connect(analyser)
        if opening == self._opening:
            self._source = source
            self._on_change()  # the voice can now be made monstrous
        while opening == self._opening:
            analyser.getFloatTimeDomainData(samples)
            if self._transmitting and max(array("f", samples.to_bytes())) > _LOUD_ENOUGH:
                loud_at = time.monotonic()
            talking = time.monotonic() - loud_at < _BETWEEN_WORDS_SECONDS
            # It ends if it is unplugged, or if its permission is taken back.
            state = Microphone.MISSING if self._track.readyState == "ended" else Microphone.ON
            if (talking, state) != (self.talking, self.microphone):
                self.talking, self.microphone = talking, state
                self._on_change()
            await asyncio.sleep(_LISTENING_SECONDS)
        source.disconnect()

    def _on_button(self, event: Any) -> None:
        if event.type in ("pointerup", "keydown"):
            for line in self._lines.values():
                line.resume()
        pressing = event.type == "pointerdown" or getattr(event, "key", "") in (" ", "Enter")
        down = event.type in _DOWN and pressing and event.target.closest(f"#{PUSH_TO_TALK}")
        if (down or event.type in _UP) and bool(down) != self.held:
            self.held = bool(down)
            self._on_change()


async def _ask_for_the_microphone() -> tuple[Any, Microphone]:
    try:
        return await js.navigator.mediaDevices.getUserMedia(plain(_WANTED)), Microphone.ON
    except JsException as error:
        refused = error.name in ("NotAllowedError", "SecurityError")
        return None, Microphone.REFUSED if refused else Microphone.MISSING
