"""Who made what."""

from game.ui.core.frame import Sheet
from game.ui.core.markup import external_link, tag
from game.ui.core.pen import Pen


def credits_sheet(pen: Pen) -> Sheet:
    paragraphs = (
        pen.say("credits.unofficial"),
        pen.say(
            "credits.icons",
            source=external_link("https://game-icons.net/about.html#authors", "game-icons.net"),
            licence=external_link("https://creativecommons.org/licenses/by/3.0/", "CC BY 3.0"),
        ),
        pen.say("credits.fonts"),
        pen.say("credits.code"),
        external_link("licenses.txt", pen.say("credits.licences")),
    )
    return Sheet(pen.say("credits.title"), *(tag("p", words) for words in paragraphs))
