"""Asking before something that cannot be undone."""

from collections.abc import Callable

from game.ui.core.frame import Sheet
from game.ui.core.markup import box, html, join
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
        why = html("<p>{why}</p>", why=pen.say(f"{key}.why", name=name))
        return Sheet(pen.say(key, name=name), join((why, answers)))

    shell.open(sheet)
