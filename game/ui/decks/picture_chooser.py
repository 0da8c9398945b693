"""Choosing a card's picture: one of the icons, or an image of one's own."""

from collections.abc import Callable
from functools import partial

from game.decks.framing import spelt
from game.decks.limits import MEGABYTE
from game.decks.pictures import search
from game.model.cards import Excuse
from game.ui.core.frame import Notice, Sheet
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, box, tag
from game.ui.core.pen import Pen, TextField
from game.ui.core.ports.deck_tools import MAX_PHOTO_BYTES, Failure, Photo
from game.ui.core.shell import Shell
from game.ui.widgets.layout import aside, file_input

AT_A_TIME = 30


class PictureChooser:
    """`choose` takes the card's new `icon`, `image` or `framing` as keywords."""

    def __init__(self, shell: Shell, card: Excuse, choose: Callable[..., object]) -> None:
        self._shell, self._card, self._choose = shell, card, choose
        self._query, self._shown = "", AT_A_TIME
        shell.device.deck_tools.on_images("own-image", self._take_image)

    def sheet(self, pen: Pen) -> Sheet:
        names = self._found(pen, self._shown + 1)
        field = TextField(self._ask, lambda: None, capitals=False, live=True)
        more = pen.button("more-pictures", pen.say("decks.picture.more"), self._show_more)
        found = box("pictures", *(self._tile(pen, name) for name in names[: self._shown]))
        return Sheet(
            pen.say("decks.picture"),
            pen.field("picture-search", self._query, pen.text("decks.picture.search"), field),
            file_input("own-image", "button", Icon.CAMERA, pen.say("decks.picture.own"), "image/*"),
            box(
                f"picture-results type-{self._card.type}",
                found or aside(pen.say("decks.picture.none")),
                more if names[self._shown :] else NOTHING,
            ),
        )

    def _found(self, pen: Pen, limit: int) -> list[str]:
        """Before any search, the pictures that suit the title come first."""
        if self._query.strip():
            return search(self._query, limit)
        suited = search(pen.language.of(self._card.title), AT_A_TIME // 2)
        return list(dict.fromkeys((self._card.icon, *suited, *search("", limit))))[:limit]

    def _tile(self, pen: Pen, name: str) -> Html:
        return pen.button(
            f"icon-{name}",
            tag("span", icon(name), classes="card-art"),
            partial(self._take, icon=name, image=""),
            "picture",
            label=name.replace("-", " "),
            pressed=name == self._card.icon and not self._card.image,
        )

    def _ask(self, query: str) -> None:
        self._query, self._shown = query, AT_A_TIME

    def _show_more(self) -> None:
        self._shown += AT_A_TIME

    def _take(self, **picture: str) -> None:
        self._choose(**picture, framing="")
        if (old := self._card).image:
            framing = spelt(old.framing)
            put_back = partial(self._choose, icon=old.icon, image=old.image, framing=framing)
            self._shell.notify(Notice("decks.picture.replaced", undo=put_back))
        self._shell.close()

    def _take_image(self, photo: Photo) -> None:
        if isinstance(image := photo.image, Failure):
            limit = {"megabytes": MAX_PHOTO_BYTES // MEGABYTE}
            self._shell.notify(Notice(f"decks.picture.{image.cause}", limit))
        else:
            self._take(image=image)
            self._shell.focus = "picture"
