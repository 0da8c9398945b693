"""How a banner looks."""

from game.ui.core.markup import Html, box, html
from game.ui.core.pen import Pen, Tap


def strip(words: Html, *buttons: Html, name: str = "banner") -> Html:
    template = '<div id="{name}" class="banner"><p role="status">{words}</p>{buttons}</div>'
    return html(template, name=name, words=words, buttons=box("row", *buttons))


def action(pen: Pen, control: str, key: str, tap: Tap, *, play: bool = False) -> Html:
    return pen.button(control, pen.say(key), tap, "button gold", play=play)
