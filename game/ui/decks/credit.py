"""Where a deck came from."""

from game.decks.custom import Credit
from game.decks.images import is_safe_address
from game.ui.core.markup import NOTHING, Html, external_link, isolated
from game.ui.core.pen import Pen
from game.ui.widgets.layout import aside


def credit(pen: Pen, source: Credit | None) -> Html:
    if source is None or not (source.name or source.url):
        return NOTHING
    name = isolated(source.name or source.url)
    if is_safe_address(source.url):
        name = external_link(source.url, name)
    key = "decks.credit.licensed" if source.license else "decks.credit"
    return aside(pen.say(key, source=name, licence=source.license))
