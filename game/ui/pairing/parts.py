"""What the pairing screens have in common."""

from functools import partial

from game.session.pairing.failures import PairingFailure
from game.ui.core.frame import Notice, Screen
from game.ui.core.icons import Icon
from game.ui.core.markup import Html, box, html, join
from game.ui.core.pen import Pen, Tap
from game.ui.core.shell import Shell
from game.ui.widgets.qr import qr_code

STATUS = "pair-status"


def screen(pen: Pen, name: str, back: Tap, steps: Html, stage: Html, *notes: Html) -> Screen:
    body = html(
        '<div id="{name}" class="setup pair"><header class="bar">{back}<h1>{title}</h1></header>'
        '<div class="pair-body">{steps}<div class="pair-stage">{stage}</div>'
        '<div class="pair-notes">{notes}</div></div></div>',
        name=name,
        back=pen.tool("back", Icon.ARROW, pen.text("pair.back"), back),
        title=pen.say(f"pair.title.{name}"),
        steps=steps,
        stage=stage,
        notes=join(notes),
    )
    return Screen(name, body)


def status(pen: Pen, key: str, failure: PairingFailure | None) -> Html:
    return html(
        '<p id="{id}" class="pair-status{look}" role="status" tabindex="-1">{words}</p>',
        id=STATUS,
        look=" snag" if failure else "",
        words=pen.say(f"pair.snag.{failure}" if failure else key),
    )


def shown_code(pen: Pen, shell: Shell, code: str | None, waiting: str) -> Html:
    """With no code yet, `waiting` is the key of the words in its place."""
    if code is None:
        shell.device.library("segno")
        words = html('<p class="qr qr-missing">{words}</p>', words=pen.say(waiting))
        return box("pair-code", words)
    picture = qr_code(pen, shell, code, pen.text("pair.qr"))
    return html('<div class="pair-code" data-pair-code="{code}">{qr}</div>', code=code, qr=picture)


def copy_button(pen: Pen, shell: Shell, control: str, text: str | None, key: str) -> Html:
    tap = partial(_copy, shell, text, key) if text else None
    return pen.button(control, pen.say(key), tap, picture=Icon.COPY)


def _copy(shell: Shell, text: str, key: str) -> None:
    def report(copied: bool) -> None:
        shell.notify(Notice(f"{key}.done") if copied else Notice("pair.uncopied", {"text": text}))

    shell.device.copy(text, report)
