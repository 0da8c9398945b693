"""Playing offline: the home page's sign, the offer to install, and when the screen stays on."""

from functools import partial

from game.ui.core.address import GAME, PAIR, Address
from game.ui.core.frame import Screen, Sheet
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, html, join, tag
from game.ui.core.pen import Pen, Tap
from game.ui.core.shell import Shell
from game.ui.widgets.layout import aside

_SIGNS = {"saving": Icon.WAIT, "ready": Icon.DONE, "failed": Icon.WIFI}
_STEPS = {"share": Icon.UPLOAD, "add": Icon.ADD, "open": Icon.OVERLORD}


def offline_sign(pen: Pen, shell: Shell) -> Html:
    state = shell.device.installation.offline
    words = join((icon(_SIGNS[state]), pen.say(f"offline.{state}"))) if state in _SIGNS else NOTHING
    return html('<p id="offline" class="home-offline" role="status">{words}</p>', words=words)


def install_button(pen: Pen, shell: Shell) -> Html:
    installation = shell.device.installation
    show_steps = partial(shell.open, _steps_sheet)
    taps: dict[str, Tap] = {"prompt": installation.install, "steps": show_steps}
    if installation.offer not in taps:
        return NOTHING
    words, on_tap = pen.say("install.button"), taps[installation.offer]
    return pen.button("install", words, on_tap, "link", picture=Icon.INSTALL)


def _steps_sheet(pen: Pen) -> Sheet:
    rows = (tag("li", icon(_STEPS[step]), tag("p", pen.say(f"install.{step}"))) for step in _STEPS)
    steps = tag("ol", *rows, classes="install-steps")
    return Sheet(pen.say("install.title"), steps, aside(pen.say("install.why")))


def is_playing(address: Address, screen: Screen) -> bool:
    """A room counts from its lobby to its end, since a phone that sleeps loses its link."""
    if address.asked("room") is not None or address.place.startswith(PAIR):
        return True
    return address.place.startswith(GAME) and screen.name != "verdict"
