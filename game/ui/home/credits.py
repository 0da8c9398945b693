"""Who made what."""

from game.ui.core.frame import Sheet
from game.ui.core.markup import Html, html, join
from game.ui.core.pen import Pen


def _link(url: str, words: str) -> Html:
    template = '<a href="{url}" target="_blank" rel="noopener noreferrer">{words}</a>'
    return html(template, url=url, words=words)


def credits_sheet(pen: Pen) -> Sheet:
    paragraphs = (
        pen.say("credits.unofficial"),
        pen.say(
            "credits.icons",
            source=_link("https://game-icons.net/about.html#authors", "game-icons.net"),
            licence=_link("https://creativecommons.org/licenses/by/3.0/", "CC BY 3.0"),
        ),
        pen.say("credits.fonts"),
        pen.say("credits.code"),
        _link("licenses.txt", pen.say("credits.licences")),
    )
    return Sheet(pen.say("credits.title"), join(html("<p>{p}</p>", p=p) for p in paragraphs))
