"""Leaving the frame for a tab of the game's own."""

from functools import partial

from game.ui.icons import Icon
from game.ui.markup import Html, html
from game.ui.pen import Pen
from game.ui.shell import Shell


def full_size_button(pen: Pen, shell: Shell, control: str, look: str = "button") -> Html:
    leave = partial(_open_full_size, shell)
    return pen.button(control, pen.say("embed.full_size"), leave, look, picture=Icon.FULL_SIZE)


def footer(pen: Pen, shell: Shell) -> Html:
    button = full_size_button(pen, shell, "full-size", "link")
    return html('<footer class="frame-footer">{button}</footer>', button=button)


def _open_full_size(shell: Shell) -> None:
    shell.device.embedding.open_tab(shell.device.site_url())
