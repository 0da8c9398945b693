"""The pieces that the deck screens share."""

from game.decks.custom import Credit
from game.decks.images import is_safe_address
from game.ui.core.frame import Screen
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, html, isolated, join
from game.ui.core.pen import Pen, Tap


def deck_screen(
    pen: Pen, name: str, title: Html, back: Tap, *parts: Html, footer: Html = NOTHING
) -> Screen:
    """The body has an id of its own, so that a new screen starts at its top."""
    body = html(
        '<div class="decks {name}"><header class="bar">{back}<h1>{title}</h1></header>'
        '<div id="{name}-body" class="decks-body">{parts}</div>{footer}</div>',
        name=name,
        back=pen.tool("back", Icon.ARROW, pen.text("decks.back"), back),
        title=title,
        parts=join(parts),
        footer=html("<footer>{footer}</footer>", footer=footer) if footer else NOTHING,
    )
    return Screen(name, body)


def aside(words: str) -> Html:
    return html('<p class="aside">{words}</p>', words=words)


def warning(words: str) -> Html:
    return html('<p class="error" role="status">{words}</p>', words=words)


def two_lines(name: str, about: str) -> Html:
    return html("<b>{name}</b><small>{about}</small>", name=name, about=about)


def file_input(control: str, look: str, picture: str, words: Html, accept: str = "") -> Html:
    """The input lies unseen over its label, so that a file can be dropped on it too."""
    return html(
        '<label class="file {look}"><input type="file" id="{control}" accept="{accept}">'
        "{icon}<span>{words}</span></label>",
        control=control,
        look=look,
        accept=accept,
        icon=icon(picture),
        words=words,
    )


def credit(pen: Pen, source: Credit | None) -> Html:
    if source is None or not (source.name or source.url):
        return NOTHING
    name = isolated(source.name or source.url)
    if is_safe_address(source.url):
        link = '<a href="{url}" target="_blank" rel="noopener noreferrer">{name}</a>'
        name = html(link, url=source.url, name=name)
    key = "decks.credit.licensed" if source.license else "decks.credit"
    return aside(pen.say(key, source=name, licence=source.license))
