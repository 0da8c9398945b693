"""The bars, paragraphs and sections that screens are put together from."""

from game.ui.core.frame import Screen
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, box, html, join, tag
from game.ui.core.pen import Pen, Tap


def header_bar(*parts: Html) -> Html:
    return tag("header", *parts, classes="bar")


def back_button(pen: Pen, key: str, back: Tap) -> Html:
    return pen.tool("back", Icon.ARROW, pen.text(key), back)


def titled_screen(
    pen: Pen, name: str, title: Html, back: Tap, *parts: Html, footer: Html = NOTHING
) -> Screen:
    """The body has an id of its own, so that a new screen starts at its top."""
    bar = header_bar(back_button(pen, "decks.back", back), tag("h1", title))
    body = html('<div id="{id}-body" class="decks-body">{parts}</div>', id=name, parts=join(parts))
    return Screen(name, box(f"decks {name}", bar, body, footer and tag("footer", footer)))


def group(title: str, *parts: Html, classes: str = "") -> Html:
    return tag("section", tag("h2", title), *parts, classes=classes)


def aside(words: str, role: str = "") -> Html:
    return tag("p", words, classes="aside", role=role)


def caption(words: str, role: str = "") -> Html:
    return tag("p", words, classes="caption", role=role)


def warning(words: str, role: str = "status") -> Html:
    return tag("p", words, classes="error", role=role)


def two_lines(name: str, about: str) -> Html:
    return html("<b>{name}</b><small>{about}</small>", name=name, about=about)


def described(pen: Pen, key: str) -> Html:
    return two_lines(pen.say(key), pen.say(f"{key}.about"))


def file_input(
    control: str, look: str, picture: str, words: Html, accept: str = "", *, many: bool = False
) -> Html:
    """The input lies unseen over its label, so that a file can be dropped on it too."""
    return html(
        '<label class="file {look}"><input type="file" id="{control}" accept="{accept}"{many}>'
        "{icon}<span>{words}</span></label>",
        control=control,
        look=look,
        accept=accept,
        many=Html(" multiple") if many else NOTHING,
        icon=icon(picture),
        words=words,
    )


def unreadable_row(pen: Pen, name: str, why: Html, download: Tap, delete: Html) -> Html:
    """For something stored that cannot be opened."""
    copy = pen.tool(f"download-{name}", Icon.DOWNLOAD, pen.text("save.copy"), download)
    return box("row unreadable", tag("p", why, role="alert"), copy, delete)
