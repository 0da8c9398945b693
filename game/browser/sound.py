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


def _after_a_drum_roll(tones: tuple[Tone, ...]) -> tuple[Tone, ...]:
    """It lasts as long as moments.css takes to turn a plea's card."""
    roll = (Tone(0.075 * n, 0.07, 150, 90, volume=0.1 + 0.012 * n) for n in range(20))
    return (*roll, *(tone._replace(start=tone.start + 1.6) for tone in tones))


_SPARED = tuple(Tone(0.11 * n, 0.4, p, p) for n, p in enumerate((392, 494, 587, 784)))
_DOOM = tuple(Tone(0.4 * n, 0.9, p, p, "sawtooth", 0.12) for n, p in enumerate((196, 185, 131)))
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
    Sound.SPARED: _SPARED,
    Sound.DOOM: _DOOM,
    Sound.TURNED_SAFE: _after_a_drum_roll(_SPARED),
    Sound.TURNED_SKULL: _after_a_drum_roll(_DOOM),
    Sound.NO_WAY: (Tone(0, 0.18, 311, 311, "square", 0.1), Tone(0.2, 0.5, 220, 196, "square", 0.1)),
    Sound.THEFT: tuple(Tone(0.07 * n, 0.15, p, p) for n, p in enumerate((1175, 988, 784, 587))),
    Sound.CROWN: tuple(
        Tone(at, 0.5, p, p, "sawtooth", 0.08) for at, p in ((0, 294), (0.2, 294), (0.35, 440))
    ),
    Sound.LAUGH: tuple(
        Tone(0.12 * n, 0.1, 620 - 45 * n, 480 - 45 * n, volume=0.1) for n in range(4)
    ),
    Sound.GASP: (Tone(0, 0.35, 380, 1100, "sine", 0.1),),
    Sound.BOO: (Tone(0, 0.7, 170, 120, "sawtooth", 0.05), Tone(0, 0.7, 174, 118, volume=0.12)),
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


def buzz(sound: Sound) -> None:
    # A browser may lack either of these, and complains of a buzz before the first tap.
    with suppress(JsException, AttributeError):
        if sound in _BUZZES and js.navigator.userActivation.hasBeenActive:
            js.navigator.vibrate(to_js(_BUZZES[sound]))


def _play_tones(sound: Sound, audio: Any) -> None:
    if audio:
        for tone in _TONES[sound]:
            schedule(tone, audio)


def schedule(tone: Tone, audio: Any) -> None:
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
