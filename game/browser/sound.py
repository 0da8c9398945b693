"""Sounds, made on the spot by Web Audio so that there is nothing to download, and buzzes."""

from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import js
from pyodide.ffi import JsException, to_js

from game.ui.core.device import Sound


class Tone(NamedTuple):
    start: float
    length: float
    pitch: float
    end_pitch: float
    wave: str = "triangle"
    volume: float = 0.2


def _growl(length: float, *pitches: float) -> tuple[Tone, ...]:
    """Close pitches beat against each other, and more of them sound angrier."""
    return tuple(Tone(0, length, pitch, pitch * 0.6, "sawtooth", 0.11) for pitch in pitches)


_TONES = {
    Sound.YOUR_TURN: (Tone(0.25, 0.18, 659, 659), Tone(0.4, 0.45, 880, 880)),
    Sound.KNOCK: (Tone(0, 0.08, 220, 110, volume=0.4), Tone(0.16, 0.08, 220, 110, volume=0.4)),
    Sound.CARD: (Tone(0, 0.09, 520, 240),),
    Sound.BLAME: (Tone(0, 0.1, 330, 330), Tone(0.1, 0.22, 466, 440)),
    Sound.CUT_IN: (
        Tone(0, 0.07, 740, 740, "square", 0.07),
        Tone(0.1, 0.14, 988, 988, "square", 0.07),
    ),
    Sound.FUSE_OUT: (Tone(0, 0.5, 260, 50, "square", 0.12),),
    Sound.FIRST_LOOK: _growl(0.7, 165, 169),
    Sound.SECOND_LOOK: _growl(1.1, 147, 151, 208),
    Sound.THIRD_LOOK: _growl(1.8, 123, 127, 174, 247, 262),
    Sound.SPARED: tuple(Tone(0.11 * n, 0.4, p, p) for n, p in enumerate((392, 494, 587, 784))),
    Sound.DOOM: tuple(
        Tone(0.4 * n, 0.9, p, p, "sawtooth", 0.12) for n, p in enumerate((196, 185, 131))
    ),
}
# Milliseconds on, off, on…
_BUZZES = {
    Sound.YOUR_TURN: [90, 60, 90],
    Sound.FUSE_OUT: [80],
    Sound.FIRST_LOOK: [150],
    Sound.SECOND_LOOK: [200, 80, 200],
    Sound.THIRD_LOOK: [250, 80, 250, 80, 600],
    Sound.DOOM: [700],
}
_SILENT = 0.0001  # exponential ramps cannot reach zero


def play(sound: Sound) -> None:
    js.darkness.runningAudio().then(partial(_play_tones, sound))
    # A browser may lack either of these, and complains of a buzz before the first tap.
    with suppress(JsException, AttributeError):
        if sound in _BUZZES and js.navigator.userActivation.hasBeenActive:
            js.navigator.vibrate(to_js(_BUZZES[sound]))


def _play_tones(sound: Sound, audio: Any) -> None:
    if audio:
        for tone in _TONES[sound]:
            _play_tone(tone, audio)


def _play_tone(tone: Tone, audio: Any) -> None:
    start = audio.currentTime + tone.start
    end = start + tone.length
    oscillator, envelope = audio.createOscillator(), audio.createGain()
    oscillator.type = tone.wave
    oscillator.frequency.setValueAtTime(tone.pitch, start)
    oscillator.frequency.exponentialRampToValueAtTime(tone.end_pitch, end)
    envelope.gain.setValueAtTime(_SILENT, start)
    envelope.gain.exponentialRampToValueAtTime(tone.volume, start + 0.015)
    envelope.gain.exponentialRampToValueAtTime(_SILENT, end)
    oscillator.connect(envelope).connect(audio.destination)
    oscillator.start(start)
    oscillator.stop(end)
