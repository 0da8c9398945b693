"""Giving a deck its name."""

from collections.abc import Callable

from game.decks.limits import MAX_NAME
from game.decks.text import tidy
from game.ui.core.frame import Sheet
from game.ui.core.pen import Pen, TextField
from game.ui.core.shell import Shell


def deck_name(shell: Shell, typed: str) -> str:
    return tidy(typed)[:MAX_NAME].strip() or shell.language.pattern("decks.unnamed")


def ask_name(
    shell: Shell, key: str, name: str, on_name: Callable[[str], object], deck_id: str = ""
) -> None:
    """The catalogue holds the sheet's title at `key`, and its button at `key.yes`."""
    draft = shell.drafts.open(f"deck-name:{deck_id}", name)

    def agree() -> None:
        shell.close()
        on_name(deck_name(shell, draft.value))
        draft.discard()

    def sheet(pen: Pen) -> Sheet:
        field = pen.field(
            "deck-name", draft.value, pen.text("decks.name"), TextField(draft.set, agree)
        )
        done = pen.button("name-done", pen.say(f"{key}.yes"), agree, "button gold")
        return Sheet(pen.say(key), field, done)

    shell.open(sheet, focus="deck-name")
