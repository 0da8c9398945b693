"""Writing one card, which is drawn as it is typed."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.decks.checking import new_card
from game.decks.custom import CustomDeck, in_every_language
from game.decks.drafts import Draft
from game.decks.framing import spelt
from game.decks.limits import MAX_TEXT, MAX_TITLE
from game.decks.text import tidy
from game.model.cards import Excuse
from game.ui.core.frame import Screen
from game.ui.core.icons import Icon
from game.ui.core.markup import Html, box, html
from game.ui.core.pen import Pen, TextField, field_error
from game.ui.core.shell import Shell
from game.ui.decks.cropping import Cropper
from game.ui.decks.deck_store import change, deck_store, save
from game.ui.decks.drafting import length_fault, reworded, with_item
from game.ui.decks.gallery import type_buttons
from game.ui.decks.own_page import OwnDeckPage
from game.ui.decks.picture_chooser import PictureChooser
from game.ui.decks.places import deck_place
from game.ui.decks.size import excess
from game.ui.widgets.cards import excuse_card
from game.ui.widgets.confirm import confirm
from game.ui.widgets.layout import aside, titled_screen

_BLANK = Draft(in_every_language(""), in_every_language(""))
_LIMITS = {"title": MAX_TITLE, "text": MAX_TEXT}


class EditorPage(OwnDeckPage):
    def __init__(self, shell: Shell, deck_id: str, card_id: str) -> None:
        super().__init__(shell, deck_id)
        deck = deck_store(shell).get(deck_id) or CustomDeck()
        self._old = next((card for card in deck.excuses if card.id == card_id), None)
        self._start = _draft_of(self._old) if self._old else _BLANK
        self._kept = shell.drafts.open(f"card:{deck_id}:{self._start.id}", self._start)
        self._restored = self._kept.changed
        self._checked = False  # a missing title is marked only after a try at saving
        self._added = ""
        if self._old is None:
            shell.focus = "card-title"

    @property
    def _draft(self) -> Draft:
        return self._kept.value

    def draw_deck(self, pen: Pen, deck: CustomDeck) -> Screen:
        settled = self._draft.type and self._draft.icon  # or else the other cards sway the guess
        card = self._card(CustomDeck() if settled else deck, pen.text("decks.card.untitled"))
        chooser = partial(self._choose_picture, card)
        picture = pen.button("picture", pen.say("decks.picture"), chooser, picture=Icon.PICTURE)
        if card.image:
            crop = pen.button("crop", pen.say("decks.crop"), partial(self._crop, card))
            picture = box("row", pen.button("picture", pen.say("decks.picture"), chooser), crop)
        types = type_buttons(pen, "type", card.type, lambda kind: self._amend(type=kind))
        return titled_screen(
            pen,
            "card-editor",
            pen.say("decks.card.edit" if self._old else "decks.card.new"),
            self._ask_to_leave,
            html('<div id="proof" class="proof">{card}</div>', card=excuse_card(pen, card)),
            box("card-words", self._title(pen), self._line(pen)),
            box("card-looks", picture, types),
            aside(self._status(pen, deck), role="status"),
            footer=self._buttons(pen),
        )

    def _status(self, pen: Pen, deck: CustomDeck) -> Html:
        usual = "decks.card.restored" if self._restored else "decks.card.hint"
        stored = self._shell.store.is_stored(deck_store(self._shell).documents.key(self._id))
        key = "decks.card.added" if self._added and stored else usual
        return pen.say(key, title=self._added, count=len(deck.excuses))

    def _title(self, pen: Pen) -> Html:
        label, fault = pen.text("decks.card.title"), self._fault(pen, "title")
        on_enter = partial(self._save, again=not self._old)
        field = TextField(partial(self._write, "title"), on_enter, live=True)
        entry = pen.field("card-title", self._words("title"), label, field, fault)
        return box("labelled", entry, field_error("card-title", fault))

    def _line(self, pen: Pen) -> Html:
        field = TextField(partial(self._write, "text"), self._save, live=True)
        entry = pen.area("card-text", self._words("text"), pen.text("decks.card.text"), field)
        return box("labelled", entry, field_error("card-text", self._fault(pen, "text")))

    def _buttons(self, pen: Pen) -> Html:
        if self._old:
            ask = partial(confirm, self._shell, "decks.card.delete", self._remove)
            other = pen.button("card-remove", pen.say("decks.remove"), ask, picture=Icon.DELETE)
        else:
            again = partial(self._save, again=True)
            other = pen.button("card-another", pen.say("decks.card.another"), again)
        return box(
            "row", other, pen.button("card-save", pen.say("decks.save"), self._save, "button gold")
        )

    def _words(self, part: str) -> str:
        return self._shell.language.of(getattr(self._draft, part))

    def _fault(self, pen: Pen, part: str) -> str:
        if part == "title" and self._checked and not tidy(self._words(part)):
            return pen.text("decks.card.no_title")
        return length_fault(pen, self._words(part), _LIMITS[part])

    def _card(self, deck: CustomDeck, untitled: str = "") -> Excuse:
        draft = self._draft
        if not tidy(self._words("title")):
            draft = replace(draft, title={"": untitled}, icon=draft.icon or Icon.INVENT)
        return new_card(draft, tuple(card for card in deck.excuses if card.id != draft.id))

    def _write(self, part: str, words: str) -> None:
        language, start = self._shell.language.code, self._start
        draft = replace(self._draft, **{part: reworded(getattr(start, part), language, words)})  # type: ignore[arg-type]
        # A phrase names the card in the bots' sentences, so it goes with the old title.
        same = {code for code, title in start.title.items() if draft.title.get(code) == title}
        phrases = tuple(phrase for phrase in start.phrases if phrase.language in same)
        self._kept.set(replace(draft, phrases=phrases))

    def _amend(self, **changes: Any) -> None:
        self._kept.set(replace(self._draft, **changes))

    def _choose_picture(self, card: Excuse) -> None:
        self._shell.open(PictureChooser(self._shell, card, self._amend).sheet)

    def _crop(self, card: Excuse) -> None:
        cropper = Cropper(self._shell, card, lambda framing: self._amend(framing=spelt(framing)))
        self._shell.open(cropper.sheet)

    def _save(self, *, again: bool = False) -> None:
        shell, self._checked = self._shell, True
        if faulty := [part for part in _LIMITS if self._fault(Pen(shell.language), part)]:
            shell.focus = f"card-{faulty[0]}"
            return
        deck = deck_store(shell).get(self._id) or CustomDeck()
        deck = replace(deck, excuses=with_item(deck.excuses, self._card(deck)))
        if too_much := excess(shell.store, deck):
            shell.notify(too_much)
            return
        save(shell, self._id, deck)
        shell.store.redraw_when_settled()  # to say then that the card is in
        if again:
            self._added, self._checked = self._words("title"), False
            self._kept.discard()
            shell.device.deck_tools.clear_field("card-title")
            shell.focus = "card-title"
        else:
            self._leave()

    def _remove(self) -> None:
        def without(deck: CustomDeck) -> CustomDeck:
            return replace(deck, excuses=tuple(c for c in deck.excuses if c != self._old))

        change(self._shell, self._id, without)
        self._leave()

    def _ask_to_leave(self) -> None:
        if not self._kept.changed:
            self._leave()
        else:
            confirm(self._shell, "decks.card.abandon", self._leave)

    def _leave(self) -> None:
        self._kept.discard()
        self._shell.go(deck_place(self._id), replacing=True)


def _draft_of(card: Excuse) -> Draft:
    draft = Draft(card.title, card.text, card.type, card.icon, card.image, card.id, card.phrases)
    return replace(draft, framing=spelt(card.framing))
