"""Asking before something that cannot be undone."""

from game.ui.frame import Sheet
from game.ui.markup import box, html, join
from game.ui.pen import Pen, Tap
from game.ui.shell import Shell


def confirm(shell: Shell, key: str, on_yes: Tap) -> None:
    """The catalogue holds the question at `key`, with `key.why` and `key.yes`."""

    def agree() -> None:
        shell.close()
        on_yes()

    def sheet(pen: Pen) -> Sheet:
        answers = box(
            "row",
            pen.button("confirm-no", pen.say("cancel"), shell.close),
            pen.button("confirm-yes", pen.say(f"{key}.yes"), agree, "button red"),
        )
        return Sheet(pen.say(key), join((html("<p>{why}</p>", why=pen.say(f"{key}.why")), answers)))

    shell.open(sheet)
