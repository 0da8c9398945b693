"""Words that are being typed. They are kept until the host has them."""

from functools import cached_property

from game.model.faults import Fault
from game.model.names import tidy
from game.session.messages import MAX_SPEECH_LENGTH
from game.session.word_filter import MASK
from game.ui.core.drafts import FormDraft
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell

_RESEND_SECONDS = 2  # the words are still there, so a second tap could repeat them


class SpeechDraft:
    def __init__(self, shell: Shell, kind: str) -> None:
        self._shell, self._kind = shell, kind
        self._sent_at: float | None = None
        self.refused = False

    @cached_property
    def form(self) -> FormDraft[str]:
        """Each game or room has its own."""
        asked = self._shell.device.address().asked
        return self._shell.drafts.open(f"{self._kind}:{asked('game') or asked('me')}", "")

    @property
    def text(self) -> str:
        return tidy(self.form.value)

    def error(self, pen: Pen) -> str:
        return pen.text(f"fault.{Fault.SPEECH_LENGTH}") if self.refused else ""

    def may_send(self) -> bool:
        if self._sent_at is not None and self._shell.device.now() < self._sent_at + _RESEND_SECONDS:
            return False
        self.refused = not 0 < len(self.text) <= MAX_SPEECH_LENGTH
        return not self.refused

    def sent(self) -> None:
        self._sent_at = self._shell.device.now()

    def heard(self, text: str) -> None:
        self._sent_at = None
        pairs = zip(text, self.text, strict=True) if len(text) == len(self.text) else None
        if pairs and all(heard in (typed, MASK) for heard, typed in pairs):
            self.form.discard()
