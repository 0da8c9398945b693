"""The buttons for language, sound and full size, which several screens offer."""

from functools import partial

from game.ui.core.icons import Icon
from game.ui.core.languages import LANGUAGES
from game.ui.core.markup import NOTHING, Html, html, join
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell


def language_buttons(pen: Pen, shell: Shell, look: str) -> Html:
    return join(
        pen.button(
            f"language-{code}",
            html('<span lang="{code}">{name}</span>', code=code, name=other.name),
            partial(shell.speak, code),
            look,
            picture=Icon.LANGUAGE,
        )
        for code, other in LANGUAGES.items()
        if other != pen.language
    )


def sound_button(pen: Pen, shell: Shell) -> Html:
    muted = shell.settings.muted
    words = pen.say("menu.muted" if muted else "menu.sound")
    picture = Icon.MUTED if muted else Icon.SOUND
    return pen.button("sound", words, partial(shell.remember, muted=not muted), picture=picture)


def full_size_button(pen: Pen, shell: Shell, control: str, look: str = "button") -> Html:
    if not shell.device.embedding.active:
        return NOTHING
    words = pen.say("embed.full_size")
    return pen.button(control, words, shell.open_full_size, look, picture=Icon.FULL_SIZE)
