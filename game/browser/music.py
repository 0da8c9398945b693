"""The throne room's music: a loop for each degree of tension, rendered once by Web Audio."""

from collections.abc import Iterator
from typing import Any

import js

from game.browser.sound import Tone, schedule
from game.browser.tasks import Task, spawn
from game.ui.core.ports.staging import Music

_SAMPLE_RATE = 11_025  # it has nothing high in it, which also leaves the range of speech clear
_VOLUME, _VOLUME_UNDER_SPEECH = 0.45, 0.16
_FADE_SECONDS = 0.5
_BEATS_A_MINUTE = (66, 80, 98, 122)
_D2 = 73.42
# Four bars of four beats, in semitones above D. The bass creeps, and the tune tiptoes after it.
_BASS = (0, 7, 0, 7, -2, 5, -2, 5, -4, 3, -4, 3, -5, 2, -1, 2)
_TUNE = (12, None, 15, 14, None, 10, 14, None, 12, None, 15, 20, 19, None, 11, 14)


def _pitch(semitones: int) -> float:
    return float(_D2 * 2 ** (semitones / 12))


def _score(tension: int, beat: float) -> Iterator[Tone]:
    """Each degree adds a part: off-beats, then a drum, then a semitone that grinds."""
    for number, (bass, tune) in enumerate(zip(_BASS, _TUNE, strict=True)):
        at, low = number * beat, _pitch(bass + 12)
        yield Tone(at, 0.95 * beat, low, low, volume=0.3)
        if tune is not None:
            yield Tone(at, 0.9 * beat, _pitch(tune + 12), _pitch(tune + 12), "sine", 0.12)
        if tension >= 1:
            yield Tone(at + beat / 2, 0.3 * beat, 2 * low, 2 * low, volume=0.09)
        if tension >= 2:
            yield Tone(at, 0.3 * beat, 130, 45, "sine", 0.35)
        if tension >= 3:
            for quarter in range(4):
                high = _pitch(24 + quarter % 2)
                yield Tone(at + quarter * beat / 4, beat / 4, high, high, "sawtooth", 0.04)


class MusicPlayer:
    def __init__(self) -> None:
        self._wanted: Music | None = None
        self._playing: Music | None = None
        self._loops: dict[int, Any] = {}
        self._source: Any = None
        self._volume: Any = None
        self._changing: Task | None = None

    def play(self, music: Music | None) -> None:
        """A browser makes no sound before its first tap, so this is asked again at every draw."""
        self._wanted = music
        if music != self._playing and (self._changing is None or self._changing.done()):
            self._changing = spawn(self._change())

    async def _change(self) -> None:
        while (music := self._wanted) != self._playing:
            audio = await js.darkness.runningAudio()
            if audio is None:
                return
            if self._playing and (music is None or music.tension != self._playing.tension):
                self._fade(audio, 0)
                self._source.stop(audio.currentTime + 4 * _FADE_SECONDS)
                self._playing = None
            if music:
                if self._playing is None:
                    self._start(audio, await self._loop(music.tension))
                self._fade(audio, _VOLUME_UNDER_SPEECH if music.under_speech else _VOLUME)
            self._playing = music

    def _start(self, audio: Any, loop: Any) -> None:
        self._source, self._volume = audio.createBufferSource(), audio.createGain()
        self._source.buffer, self._source.loop, self._volume.gain.value = loop, True, 0
        self._source.connect(self._volume).connect(audio.destination)
        self._source.start()

    def _fade(self, audio: Any, volume: float) -> None:
        self._volume.gain.setTargetAtTime(volume, audio.currentTime, _FADE_SECONDS)

    async def _loop(self, tension: int) -> Any:
        if tension not in self._loops:
            beat = 60 / _BEATS_A_MINUTE[tension]
            samples = round(len(_BASS) * beat * _SAMPLE_RATE)
            studio = js.OfflineAudioContext.new(1, samples, _SAMPLE_RATE)
            for tone in _score(tension, beat):
                schedule(tone, studio)
            self._loops[tension] = await studio.startRendering()
        return self._loops[tension]
