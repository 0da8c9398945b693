"""The boxes, this device's decks, and every card in any of them."""

from collections.abc import Sequence
from functools import partial

from game.decks.boxes import Box
from game.decks.custom import CustomDeck
from game.model.cards import Excuse
from game.session.storage.document_store import Unreadable
from game.session.storage.parts import with_pictures
from game.ui.core.address import HOME
from game.ui.core.frame import Screen
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import Html, box, html, isolated, join
from game.ui.core.pen import Pen
from game.ui.core.shell import Page, Shell
from game.ui.decks.deck_store import deck_store, keep
from game.ui.decks.gallery import Gallery
from game.ui.decks.naming import ask_name
from game.ui.decks.places import CARD, IMPORT, deck_place
from game.ui.widgets.cards import excuse_card
from game.ui.widgets.confirm import delete_button
from game.ui.widgets.layout import group, titled_screen, two_lines, warning

_ON_THE_LID = 3


class DeckListPage(Page):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._gallery = Gallery(shell)

    def draw(self, pen: Pen) -> Screen:
        shell, decks = self._shell, deck_store(self._shell)
        shell.store.read_all(shell.store.entries("deck"))  # all at once: the search needs them
        own = {key: deck for key in decks.summaries() if (deck := decks.get(key))}
        piles = [
            *((key, isolated(deck.name), deck.excuses) for key, deck in own.items()),
            *((b, pen.say(f"decks.box.{b}"), shell.boxes[b].excuses) for b in (Box.RED, Box.GREEN)),
        ]
        # A phone's keyboard leaves room for the results only once the decks have made way.
        lids = () if self._gallery.searching else (self._lid(pen, *pile) for pile in piles)
        every_card = [card for _, _, cards in piles for card in cards]
        return titled_screen(
            pen,
            "decks",
            pen.say("home.cards"),
            partial(shell.go, HOME),
            box("lids", *lids),
            *(self._unreadable(pen, *item) for item in decks.documents.unreadable().items()),
            self._tools(pen),
            group(pen.say("decks.all"), self._gallery.draw(pen, every_card)),
        )

    def _tools(self, pen: Pen) -> Html:
        make = partial(ask_name, self._shell, "decks.new", "", self._make)
        bring = partial(self._shell.go, IMPORT)
        return box(
            "row deck-tools",
            pen.button("new-deck", pen.say("decks.new"), make, "button gold", picture=Icon.INVENT),
            pen.button("import", pen.say("decks.import"), bring, picture=Icon.UPLOAD),
        )

    def _lid(self, pen: Pen, deck_id: str, name: Html, cards: Sequence[Excuse]) -> Html:
        spaced = cards[:: max(1, len(cards) // _ON_THE_LID)][:_ON_THE_LID]
        lid = html(
            '<span class="lid-fan" aria-hidden="true">{fan}</span>{words}',
            fan=join(excuse_card(pen, card) for card in spaced) or icon(Icon.DECK),
            words=two_lines(name, pen.say("count.excuses", count=len(cards))),
        )
        look = f"lid lid-{deck_id}" if deck_id in tuple(Box) else "lid"
        return pen.button(
            f"open-{deck_id}", lid, partial(self._shell.go, deck_place(deck_id)), look
        )

    def _unreadable(self, pen: Pen, deck_id: str, why: Unreadable) -> Html:
        shell, decks = self._shell, deck_store(self._shell)

        def download() -> None:
            text = with_pictures(shell.store, decks.documents.read(deck_id) or "")
            shell.device.download(f"deck-{deck_id}.json", text)

        return box(
            "row wreck",
            warning(pen.say("decks.newer") if why.newer else pen.say("decks.damaged")),
            pen.tool(f"download-{deck_id}", Icon.DOWNLOAD, pen.text("save.copy"), download),
            delete_button(pen, shell, deck_id, "decks.delete", partial(decks.delete, deck_id)),
        )

    def _make(self, name: str) -> None:
        self._shell.go(deck_place(keep(self._shell, CustomDeck(name)), CARD))
