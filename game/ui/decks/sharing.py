"""Passing a deck on, as a file or as a link."""

import re
from functools import partial

from game.decks.custom import CustomDeck
from game.decks.images import with_images
from game.decks.links import pack
from game.decks.writing import to_csv, to_json
from game.session.storage.parts import pictures_of
from game.ui.core.frame import Notice, Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import Html, html, join
from game.ui.core.pen import Pen, TextField
from game.ui.core.shell import Shell
from game.ui.decks.places import SHARED
from game.ui.widgets.layout import aside

MAX_LINK = 32_000  # characters
_MOST_SQUEEZED = 10  # pictures are compressed already
_WRITERS = {"json": to_json, "csv": to_csv}


def link_to(shell: Shell, deck: CustomDeck) -> str | None:
    """The deck is in the fragment, which no server sees. None if it is too big for that."""
    if shell.store.size(pictures_of(deck)) > _MOST_SQUEEZED * MAX_LINK:
        return None
    link = f"{shell.device.site_url()}#{SHARED}{pack(whole(shell, deck))}"
    return link if len(link) <= MAX_LINK else None


def offer_sharing(shell: Shell, deck: CustomDeck) -> None:
    shell.open(partial(_sheet, shell, deck, link_to(shell, deck)))


def _sheet(shell: Shell, deck: CustomDeck, link: str | None, pen: Pen) -> Sheet:
    files = (
        pen.button(
            f"share-{kind}",
            _described(pen, kind),
            partial(_download, shell, deck, kind),
            "button way",
            picture=Icon.DOWNLOAD,
        )
        for kind in _WRITERS
    )
    return Sheet(pen.say("decks.share"), *files, _link(pen, shell, link))


def _link(pen: Pen, shell: Shell, link: str | None) -> Html:
    if link is None:
        return aside(pen.say("decks.share.too_long", limit=MAX_LINK))

    copy = partial(shell.copy, link, Notice("decks.share.copied"), Notice("decks.share.by_hand"))
    field = TextField(lambda _: None, copy, capitals=False)
    button = pen.button(
        "share-link", _described(pen, "link"), copy, "button way", picture=Icon.LINK
    )
    address = pen.field("deck-link", link, pen.text("decks.share.address"), field)
    length = aside(pen.say("decks.share.length", length=len(link), limit=MAX_LINK))
    return join((button, address, length))


def _described(pen: Pen, way: str) -> Html:
    name, about = pen.say(f"decks.share.{way}"), pen.say(f"decks.share.{way}.about")
    return html("{name}<small>{about}</small>", name=name, about=about)


def _download(shell: Shell, deck: CustomDeck, kind: str) -> None:
    stem = " ".join(re.findall(r"[\w'’-]+", deck.name)) or "deck"
    shell.device.download(f"{stem}.{kind}", _WRITERS[kind](whole(shell, deck)))


def whole(shell: Shell, deck: CustomDeck) -> CustomDeck:
    return with_images(deck, shell.store.read_all(pictures_of(deck)))
