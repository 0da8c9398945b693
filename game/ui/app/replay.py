"""Catching up with what the player did on the first screens while Python loaded."""

from collections.abc import Sequence

from game.ui.app.app import App
from game.ui.core.address import SETUP, Address


def replay(app: App, screen: str, language: str, steps: Sequence[Sequence[str]]) -> None:
    """Each step is `tap`, `type` or `enter` with its arguments, on the set-up or an invite."""
    if language:
        app.shell.speak(language)
    address = app.shell.device.address()
    if steps:
        _visit(app, address if screen == "join" else address.moved_to(SETUP))
    for kind, control, *text in steps:
        if kind == "type":
            app.type(control, *text)
        elif kind == "enter":
            app.enter(control)
        else:
            app.tap(control, early=True)
    # A sandboxed frame's URL stays as it was, whichever screen it has moved to.
    if screen != "join":
        _visit(app, address.moved_to(SETUP) if screen == "setup" else address)


def _visit(app: App, address: Address) -> None:
    if address != app.shell.device.address():
        app.shell.device.go(address, replace=True)
    app.navigated()
