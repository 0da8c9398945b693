"""The buttons for home, language, sound and full size, which several screens offer."""

from functools import partial

from game.ui.core.address import HOME
from game.ui.core.icons import Icon
from game.ui.core.languages import LANGUAGES
from game.ui.core.markup import NOTHING, Html, html, join, tag
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.widgets.layout import back_button, header_bar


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


def home_bar(pen: Pen, shell: Shell, title: str) -> Html:
    """For a screen that lies one step from the home page."""
    home = back_button(pen, "menu.home", partial(shell.go, HOME))
    return header_bar(home, tag("h1", title), language_buttons(pen, shell, "link"))


def sound_button(pen: Pen, shell: Shell) -> Html:
    muted = shell.settings.muted
    words = pen.say("menu.muted" if muted else "menu.sound")
    picture = Icon.MUTED if muted else Icon.SOUND
    return pen.button("sound", words, partial(shell.remember, muted=not muted), picture=picture)


def toggle_button(pen: Pen, shell: Shell, setting: str, picture: str) -> Html:
    """For a setting that is on or off, and worded at `menu.SETTING`."""
    on = getattr(shell.settings, setting)

    def flip() -> None:
        shell.remember(**{setting: not on})
        shell.device.voice.hush()

    words = pen.say(f"menu.{setting}")
    return pen.button(setting.replace("_", "-"), words, flip, picture=picture, pressed=on)


def music_button(pen: Pen, shell: Shell) -> Html:
    return toggle_button(pen, shell, "music", Icon.MUSIC) if shell.device.wide() else NOTHING


def full_size_button(pen: Pen, shell: Shell, control: str, look: str = "button") -> Html:
    if not shell.device.embedding.active:
        return NOTHING
    words = pen.say("embed.full_size")
    return pen.button(control, words, shell.open_full_size, look, picture=Icon.FULL_SIZE)
