"""Speech synthesis."""

import time
from functools import cached_property
from typing import Any

import js

from game.ui.core.ports.speech import VoiceStyle

# Some browsers never report the end of an utterance, and the game must not wait for good.
_SLOWEST_LETTERS_A_SECOND = 8


class BrowserSynthesizer:
    def __init__(self) -> None:
        self._done_by = 0.0

    @cached_property
    def _synthesis(self) -> Any:
        """Looking at it starts the browser's speech service."""
        return getattr(js, "speechSynthesis", None)

    def say(self, text: str, language: str, style: VoiceStyle) -> None:
        if not self._synthesis:
            return
        utterance = js.SpeechSynthesisUtterance.new(text)
        utterance.lang, utterance.pitch, utterance.rate = language, style.pitch, style.rate
        # A remote voice needs the internet, and would send the players' names to its service.
        local = (voice for voice in self._synthesis.getVoices() if voice.localService)
        if voice := next((v for v in local if v.lang.lower().startswith(language)), None):
            utterance.voice, utterance.lang = voice, voice.lang
        self._synthesis.speak(utterance)
        self._done_by = max(self._done_by, time.monotonic()) + len(text) / _SLOWEST_LETTERS_A_SECOND

    def hush(self) -> None:
        if self._done_by:
            self._synthesis.cancel()
            self._done_by = 0.0

    def speaking(self) -> bool:
        return time.monotonic() < self._done_by and bool(self._synthesis.speaking)
