"""The guest's second screen: showing the reply for the host to scan."""

from dataclasses import dataclass

from game.session.pairing.manual import Answer
from game.ui.core.frame import Screen
from game.ui.core.icons import Icon
from game.ui.core.markup import box
from game.ui.core.pen import Pen, Tap
from game.ui.core.shell import Page, Shell
from game.ui.pairing import parts
from game.ui.pairing.drawings import GUEST_STEPS, steps

# Only the other device knows when it has read the reply, so the advice here has to be a guess.
_HINT_SECONDS = 20
# Long enough for a host to greet this device. If there is none, the room's own screens say so.
_GREETING_SECONDS = 3


@dataclass
class ReplyPage(Page):
    shell: Shell
    answer: Answer
    scan_again: Tap
    back: Tap

    @property
    def done(self) -> bool:
        opened = self.answer.wire.opened
        return opened is not None and self.shell.device.now() - opened >= _GREETING_SECONDS

    def catch_up(self) -> None:
        self.answer.tick(self.shell.device.now())

    def redraw_key(self) -> object:
        return self.answer.code, self.answer.failure, self._status()

    def draw(self, pen: Pen) -> Screen:
        code = self.answer.code
        again = pen.button(
            "pair-rescan", pen.say("pair.rescan"), self.scan_again, picture=Icon.CAMERA
        )
        return parts.screen(
            pen,
            "reply",
            self.back,
            steps(pen, "guest", GUEST_STEPS, "show"),
            parts.shown_code(pen, self.shell, code, "pair.no_code"),
            parts.status(pen, self._status(), self.answer.failure),
            box("row", parts.copy_button(pen, self.shell, "pair-copy", code, "pair.copy"), again),
        )

    def _status(self) -> str:
        if self.answer.wire.opened is not None:
            return "pair.reply.linked"
        slow = self.shell.device.now() - self.answer.since >= _HINT_SECONDS
        return "pair.reply.slow" if slow else "pair.reply.how"
