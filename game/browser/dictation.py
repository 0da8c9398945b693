"""Speech recognition, where the browser has it."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy


class BrowserDictation:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._maker = getattr(js, "SpeechRecognition", None) or getattr(
            js, "webkitSpeechRecognition", None
        )
        self._recognition: Any = None
        self._listener = create_proxy(self._hear)

    @property
    def available(self) -> bool:
        return self._maker is not None

    def start(
        self, language: str, on_words: Callable[[str], None], on_end: Callable[[str], None]
    ) -> None:
        self.stop()
        self._on_words, self._on_end = on_words, on_end
        recognition = self._recognition = self._maker.new()  # type: ignore[union-attr]
        # One utterance at a time, since Android repeats earlier words in continuous results.
        recognition.lang, recognition.interimResults = language, True
        for kind in ("result", "error", "end"):
            recognition.addEventListener(kind, self._listener)
        recognition.start()

    def stop(self) -> None:
        recognition, self._recognition = self._recognition, None
        if recognition:
            recognition.abort()

    def _hear(self, event: Any) -> None:
        if event.target != self._recognition:
            return
        if event.type == "result":
            self._on_words("".join(result[0].transcript for result in event.results))
        else:
            self._recognition = None
            self._on_end(event.error if event.type == "error" else "")
        self._on_change()
