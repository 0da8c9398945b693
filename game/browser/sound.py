"""Sounds, made on the spot by Web Audio so that there is nothing to download, and buzzes."""

from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import js
from pyodide.ffi import JsException, to_js

from game.ui.core.device import Cue


class Note(NamedTuple):
    start: float
    length: float
    pitch: float
    end_pitch: float
    wave: str = "triangle"
    volume: float = 0.2


def _growl(length: float, *pitches: float) -> tuple[Note, ...]:
    """Close pitches beat against each other, and more of them sound angrier."""
    return tuple(Note(0, length, pitch, pitch * 0.6, "sawtooth", 0.11) for pitch in pitches)


_NOTES = {
    Cue.YOUR_TURN: (Note(0.25, 0.18, 659, 659), Note(0.4, 0.45, 880, 880)),
    Cue.KNOCK: (Note(0, 0.08, 220, 110, volume=0.4), Note(0.16, 0.08, 220, 110, volume=0.4)),
    Cue.CARD: (Note(0, 0.09, 520, 240),),
    Cue.BLAME: (Note(0, 0.1, 330, 330), Note(0.1, 0.22, 466, 440)),
    Cue.CUT_IN: (
        Note(0, 0.07, 740, 740, "square", 0.07),
        Note(0.1, 0.14, 988, 988, "square", 0.07),
    ),
    Cue.FUSE_OUT: (Note(0, 0.5, 260, 50, "square", 0.12),),
    Cue.FIRST_LOOK: _growl(0.7, 165, 169),
    Cue.SECOND_LOOK: _growl(1.1, 147, 151, 208),
    Cue.THIRD_LOOK: _growl(1.8, 123, 127, 174, 247, 262),
    Cue.SPARED: tuple(Note(0.11 * n, 0.4, p, p) for n, p in enumerate((392, 494, 587, 784))),
    Cue.DOOM: tuple(
        Note(0.4 * n, 0.9, p, p, "sawtooth", 0.12) for n, p in enumerate((196, 185, 131))
    ),
}
# Milliseconds on, off, on…
_BUZZES = {
    Cue.YOUR_TURN: [90, 60, 90],
    Cue.FUSE_OUT: [80],
    Cue.FIRST_LOOK: [150],
    Cue.SECOND_LOOK: [200, 80, 200],
    Cue.THIRD_LOOK: [250, 80, 250, 80, 600],
    Cue.DOOM: [700],
}
_SILENT = 0.0001  # exponential ramps cannot reach zero


def play(cue: Cue) -> None:
    js.darkness.runningAudio().then(partial(_sound_notes, cue))
    # A browser may lack either of these, and complains of a buzz before the first tap.
    with suppress(JsException, AttributeError):
        if cue in _BUZZES and js.navigator.userActivation.hasBeenActive:
            js.navigator.vibrate(to_js(_BUZZES[cue]))


def _sound_notes(cue: Cue, audio: Any) -> None:
    if audio:
        for note in _NOTES[cue]:
            _sound(note, audio)


def _sound(note: Note, audio: Any) -> None:
    start = audio.currentTime + note.start
    end = start + note.length
    tone, envelope = audio.createOscillator(), audio.createGain()
    tone.type = note.wave
    tone.frequency.setValueAtTime(note.pitch, start)
    tone.frequency.exponentialRampToValueAtTime(note.end_pitch, end)
    envelope.gain.setValueAtTime(_SILENT, start)
    envelope.gain.exponentialRampToValueAtTime(note.volume, start + 0.015)
    envelope.gain.exponentialRampToValueAtTime(_SILENT, end)
    tone.connect(envelope).connect(audio.destination)
    tone.start(start)
    tone.stop(end)
