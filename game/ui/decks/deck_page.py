"""One of this device's decks, and all that can be done with it."""

from dataclasses import replace
from functools import partial
from urllib.parse import quote

from game.decks.choice import DeckChoice
from game.decks.custom import CustomDeck
from game.decks.limits import MAX_CARDS
from game.model.cards import Excuse
from game.ui.core.address import DECKS
from game.ui.core.frame import Notice, Screen
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, isolated
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.decks.credit import credit
from game.ui.decks.deck_store import change, deck_store, delete, save
from game.ui.decks.gallery import Gallery
from game.ui.decks.missions import missions_section
from game.ui.decks.naming import ask_name
from game.ui.decks.own_page import OwnDeckPage
from game.ui.decks.places import CARD, INTO, PHOTOS, PRINT, deck_place
from game.ui.decks.sharing import offer_sharing
from game.ui.decks.starting import offer_play
from game.ui.widgets.confirm import confirm
from game.ui.widgets.layout import aside, titled_screen, warning


class DeckPage(OwnDeckPage):
    def __init__(self, shell: Shell, deck_id: str) -> None:
        super().__init__(shell, deck_id)
        self._gallery = Gallery(shell)

    def draw_deck(self, pen: Pen, deck: CustomDeck) -> Screen:
        shell, cards = self._shell, deck.excuses
        choice = DeckChoice(self._id, deck.name, mixed=not cards, source=deck.source)
        play = partial(offer_play, shell, choice) if cards or deck.missions else None
        add = pen.say("decks.add.draft" if shell.drafts.has(f"card:{self._id}:") else "decks.add")
        return titled_screen(
            pen,
            "deck",
            isolated(deck.name),
            partial(shell.go, DECKS),
            credit(pen, deck.source),
            self._unsaved(pen, deck),
            self._tools(pen, deck),
            self._more_cards(pen),
            self._gallery.draw(pen, cards, self._edit) if cards else aside(pen.say("decks.empty")),
            missions_section(pen, shell, self._id, deck),
            footer=box(
                "row",
                pen.button("add-card", add, partial(self._add, deck), picture=Icon.ADD),
                pen.button("deck-play", pen.say("decks.play"), play, "button gold"),
            ),
        )

    def _unsaved(self, pen: Pen, deck: CustomDeck) -> Html:
        if deck_store(self._shell).is_kept(self._id):
            return NOTHING
        store = partial(save, self._shell, self._id, deck)
        button = pen.button("deck-keep", pen.say("decks.keep"), store, "button snug")
        return box("row wreck", warning(pen.say("decks.unsaved")), button)

    def _tools(self, pen: Pen, deck: CustomDeck) -> Html:
        shell = self._shell
        rename = partial(ask_name, shell, "decks.rename", deck.name, self._rename, self._id)
        tools = (
            ("share", Icon.SHARE, partial(offer_sharing, shell, deck)),
            ("print", Icon.PRINT, partial(shell.go, deck_place(self._id, PRINT))),
            ("missions", Icon.STORY, partial(setattr, shell, "focus", "add-mission")),
            ("rename", Icon.EDIT, rename),
            ("remove", Icon.DELETE, partial(confirm, shell, "decks.delete", self._delete)),
        )
        buttons = (
            pen.button(f"deck-{key}", pen.say(f"decks.{key}"), on_tap, picture=picture)
            for key, picture, on_tap in (tools if deck.excuses or deck.missions else tools[2:])
        )
        return box("row deck-tools stacked", *buttons)

    def _more_cards(self, pen: Pen) -> Html:
        buttons = (
            pen.button(
                f"deck-{part}",
                pen.say(f"decks.{part}"),
                partial(self._shell.go, deck_place(self._id, part)),
                picture=picture,
            )
            for part, picture in ((PHOTOS, Icon.CAMERA), (INTO, Icon.UPLOAD))
        )
        return box("row deck-tools", *buttons)

    def _add(self, deck: CustomDeck) -> None:
        if len(deck.excuses) >= MAX_CARDS:
            self._shell.notify(Notice("decks.full", {"count": MAX_CARDS}))
            return
        self._shell.go(deck_place(self._id, CARD))

    def _edit(self, card: Excuse) -> None:
        self._shell.go(deck_place(self._id, CARD + quote(card.id, safe="")))

    def _rename(self, name: str) -> None:
        change(self._shell, self._id, lambda deck: replace(deck, name=name))

    def _delete(self) -> None:
        delete(self._shell, self._id)
        self._shell.go(DECKS, replacing=True)
