"""What the pairing screens have in common."""

from functools import partial

from game.session.pairing.failures import PairingFailure
from game.ui.core.frame import Notice, Screen
from game.ui.core.icons import Icon
from game.ui.core.markup import Html, box, html, tag
from game.ui.core.pen import Pen, Tap
from game.ui.core.shell import Shell
from game.ui.widgets.layout import back_button, header_bar
from game.ui.widgets.qr import qr_code, qr_stand_in

STATUS = "pair-status"


def screen(pen: Pen, name: str, back: Tap, steps: Html, stage: Html, *notes: Html) -> Screen:
    bar = header_bar(back_button(pen, "pair.back", back), tag("h1", pen.say(f"pair.title.{name}")))
    body = box("pair-body", steps, box("pair-stage", stage), box("pair-notes", *notes))
    template = '<div id="{name}" class="setup pair">{bar}{body}</div>'
    return Screen(name, html(template, name=name, bar=bar, body=body))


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
        return box("pair-code", qr_stand_in(pen.say(waiting)))
    picture = qr_code(pen, shell, code, pen.text("pair.qr"))
    return html('<div class="pair-code" data-pair-code="{code}">{qr}</div>', code=code, qr=picture)


def copy_button(pen: Pen, shell: Shell, control: str, text: str | None, key: str) -> Html:
    done, refused = Notice(f"{key}.done"), Notice("pair.uncopied", {"text": text})
    tap = partial(shell.copy, text, done, refused) if text else None
    return pen.button(control, pen.say(key), tap, picture=Icon.COPY)
