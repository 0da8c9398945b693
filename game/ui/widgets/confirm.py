"""Asking before something that cannot be undone."""

from collections.abc import Callable
from functools import partial

from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import Html, box, tag
from game.ui.core.pen import Pen, Tap
from game.ui.core.shell import Shell


def confirm(
    shell: Shell,
    key: str,
    on_yes: Tap,
    *,
    name: str = "",
    stay: bool = False,
    play: bool = False,
    applies: Callable[[], bool] = lambda: True,
) -> None:
    """The catalogue holds the question at `key`, with `key.why` and `key.yes`. Each may say `name`.

    A no returns to the sheet that asked, and with `stay` so does a yes. `play` is for a question
    that a `data-play` control puts. It is withdrawn once it no longer `applies`.
    """
    asker = shell.sheet

    def go_back() -> None:
        if asker:
            shell.open(asker)
        else:
            shell.close()

    def agree() -> None:
        (go_back if stay else shell.close)()
        on_yes()

    def sheet(pen: Pen) -> Sheet | None:
        if not applies():
            return None
        yes = pen.say(f"{key}.yes", name=name)
        answers = box(
            "row",
            pen.button("confirm-no", pen.say("cancel"), go_back),
            pen.button("confirm-yes", yes, agree, "button red", play=play),
        )
        return Sheet(pen.say(key, name=name), tag("p", pen.say(f"{key}.why", name=name)), answers)

    shell.open(sheet)


def delete_button(pen: Pen, shell: Shell, name: str, key: str, delete: Tap) -> Html:
    """A bin, which asks the question at `key` first."""
    ask = partial(confirm, shell, key, delete)
    return pen.tool(f"delete-{name}", Icon.DELETE, pen.text(f"{key}.yes"), ask)
