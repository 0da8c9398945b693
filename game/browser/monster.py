"""The monstrous voice: lower in pitch, with a growl. It is made before the sound is sent."""

from typing import Any

from pyodide.ffi import to_js

_PITCH = 0.7
_GRAIN_SECONDS = 0.1
_GROWL_HERTZ = 38
_GROWL_DEPTH = 0.3
_STEPS = 800  # in one sweep, at the lowest rate that a buffer may have
_RATE = 8000


class Monster:
    """A delay that keeps growing lowers the pitch. Two take turns, each silent as it jumps back."""

    def __init__(self, audio: Any, source: Any) -> None:
        self.output = audio.createMediaStreamDestination()
        self._audio, self._source = audio, source
        self._input, growling = audio.createGain(), audio.createGain()
        growl, depth = audio.createOscillator(), audio.createGain()
        growl.frequency.value, depth.gain.value = _GROWL_HERTZ, _GROWL_DEPTH
        growl.connect(depth).connect(growling.gain)
        growling.connect(self.output)
        source.connect(self._input)
        self._running = [growl]
        for shift in (0, _STEPS // 2):
            phases = [(step + shift) % _STEPS / _STEPS for step in range(_STEPS)]
            delay, window = audio.createDelay(), audio.createGain()
            window.gain.value = 0
            self._loop([(1 - _PITCH) * _GRAIN_SECONDS * at for at in phases], delay.delayTime)
            self._loop([1 - abs(2 * at - 1) for at in phases], window.gain)
            self._input.connect(delay).connect(window).connect(growling)
        start = audio.currentTime + _GRAIN_SECONDS
        for node in self._running:
            node.start(start)

    def stop(self) -> None:
        self._source.disconnect(self._input)
        for node in self._running:
            node.stop()

    def _loop(self, values: list[float], parameter: Any) -> None:
        buffer = self._audio.createBuffer(1, _STEPS, _RATE)
        buffer.getChannelData(0).set(to_js(values))
        node = self._audio.createBufferSource()
        node.buffer, node.loop = buffer, True
        node.connect(parameter)
        self._running.append(node)
