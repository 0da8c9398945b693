"""Reading a code, through the camera or from a field that it is pasted into."""

from collections.abc import Callable

from game.session.pairing.failures import BadCode, PairingFailure
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html, tag
from game.ui.core.pen import Pen, TextField
from game.ui.core.ports.pairing import Camera
from game.ui.core.shell import Shell
from game.ui.pairing.parts import STATUS


class Scanner:
    """`on_text` may raise `BadCode`, which becomes the `failure`."""

    def __init__(self, shell: Shell, on_text: Callable[[str], object]) -> None:
        self.failure: PairingFailure | None = None
        self._shell = shell
        self._on_text = on_text
        self._port = shell.device.pairing
        self._typed = ""
        self._use_camera()

    @property
    def camera(self) -> Camera | None:
        return None if self._pasting else self._port.camera()

    @property
    def filming(self) -> bool:
        return self.camera in (Camera.ASKING, Camera.ON)

    def catch_up(self) -> None:
        if (text := self._port.take_sighting()) is not None:
            self.read(text)

    def read(self, text: str) -> None:
        try:
            self.failure = None
            self._on_text(text)
        except BadCode as bad:
            self.failure = bad.failure

    def draw(self, pen: Pen) -> Html:
        camera = self.camera
        if self.filming:
            return html(
                '<div class="pair-finder"><qr-camera id="{id}" role="img" aria-label="{label}">'
                "</qr-camera>{asking}</div>",
                id=self._element,
                label=pen.text("pair.finder"),
                asking=_words(pen, "pair.camera.asking") if camera is Camera.ASKING else NOTHING,
            )
        field = TextField(self._type, self._submit, capitals=False)
        row = box(
            "row",
            pen.field("pair-text", self._typed, pen.text("pair.paste.here"), field),
            pen.button("pair-submit", pen.say("pair.paste.go"), self._submit, "button gold snug"),
        )
        advice = _words(pen, f"pair.camera.{camera}" if camera else "pair.paste.how")
        return box("pair-paste", advice, row)

    def switch(self, pen: Pen) -> Html:
        if self.filming:
            return pen.button("pair-paste", pen.say("pair.paste"), self._paste, picture=Icon.EDIT)
        words = pen.say("pair.camera.use")
        return pen.button("pair-camera", words, self._use_camera, picture=Icon.CAMERA)

    def _use_camera(self) -> None:
        self._pasting = False
        # A new id makes a new element, and only that asks for the camera afresh.
        self._element = f"camera-{self._shell.device.entropy()[:8]}"
        self._port.reset_camera()

    def _paste(self) -> None:
        self._pasting, self._shell.focus = True, "pair-text"

    def _type(self, text: str) -> None:
        self._typed = text

    def _submit(self) -> None:
        text, self._typed, self._shell.focus = self._typed, "", STATUS
        self.read(text)


def _words(pen: Pen, key: str) -> Html:
    return tag("p", pen.say(key), role="status")
