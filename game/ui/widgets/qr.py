"""QR codes, drawn by segno, which is installed the first time that one is needed."""

from functools import lru_cache

from game.ui.core.markup import Html, html, tag
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell


def qr_code(pen: Pen, shell: Shell, text: str, label: str) -> Html:
    state = shell.device.library("segno")
    picture = _svg(text) if state == "ready" else None
    if picture is None:
        return qr_stand_in(pen.say(f"qr.{'too_long' if state == 'ready' else state}"))
    return html(
        '<div class="qr" role="img" aria-label="{label}">{svg}</div>', label=label, svg=picture
    )


def qr_stand_in(words: Html) -> Html:
    return tag("p", words, classes="qr qr-missing")


@lru_cache(maxsize=4)
def _svg(text: str) -> Html | None:
    import segno

    try:
        # Trying all eight masks takes most of the time, and any of them scans from a screen.
        code = segno.make(text, error="l", micro=False, mask=2)
    except segno.DataOverflowError:
        return None
    return Html(code.svg_inline(omitsize=True, light="#fff"))
