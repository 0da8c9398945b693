"""Many photos at once. Each is a card straight away, and can then be named and cropped."""

from dataclasses import replace
from functools import partial
from itertools import count, pairwise

from game.decks.custom import CustomDeck
from game.decks.limits import MAX_TITLE, MEGABYTE
from game.decks.photos import title_in, with_photo
from game.decks.text import cut, tidy
from game.model.cards import Excuse, Framing
from game.session.storage.parts import stage_picture
from game.ui.core.frame import Notice, Screen
from game.ui.core.icons import Icon
from game.ui.core.markup import Html, box, tag
from game.ui.core.pen import Pen, TextField, field_error
from game.ui.core.ports.deck_tools import MAX_PHOTO_BYTES, MAX_PHOTOS, Failure, Photo
from game.ui.core.shell import Shell
from game.ui.decks.cropping import Cropper
from game.ui.decks.deck_store import change, deck_store, save
from game.ui.decks.drafting import length_fault, reworded, with_item
from game.ui.decks.own_page import OwnDeckPage
from game.ui.decks.places import deck_place
from game.ui.decks.size import excess
from game.ui.widgets.cards import excuse_card
from game.ui.widgets.layout import described, file_input, titled_screen, warning

_QUIET_SECONDS = 1  # after which what was typed is stored


class PhotosPage(OwnDeckPage):
    def __init__(self, shell: Shell, deck_id: str) -> None:
        super().__init__(shell, deck_id)
        self._coming: list[Photo] = []
        self._faults: list[Notice] = []
        self._typed: dict[str, str] = {}  # for each card of this visit, by id
        self._fresh: set[str] = set()  # those that it made, rather than gave a photo
        self._edits: dict[str, Excuse] = {}  # not yet stored
        self._store_at: float | None = None
        shell.device.deck_tools.on_images("photos", self._take)

    def catch_up(self) -> float | None:
        if self._store_at is not None and self._shell.device.now() >= self._store_at:
            self.conceal()
        return self._store_at

    def redraw_key(self) -> object:
        return deck_store(self._shell).documents.entry(self._id)

    def conceal(self) -> None:
        edits, self._edits, self._store_at = self._edits, {}, None

        def edited(deck: CustomDeck) -> CustomDeck:
            return replace(deck, excuses=tuple(edits.get(c.id, c) for c in deck.excuses))

        if edits:
            self._shell.store.attempt(partial(change, self._shell, self._id, edited))

    def draw_deck(self, pen: Pen, deck: CustomDeck) -> Screen:
        cards = [self._edits.get(c.id, c) for c in deck.excuses if c.id in self._typed]
        done = partial(self._shell.go, deck_place(self._id), replacing=True)
        words = described(pen, "decks.photos.choose")
        return titled_screen(
            pen,
            "deck-photos",
            pen.say("decks.photos"),
            done,
            file_input("photos", "drop", Icon.CAMERA, words, "image/*", many=True),
            pen.region("photos-status", partial(self._status, pen, len(cards)), "photos-status"),
            *(warning(pen.say(fault.key, **fault.values)) for fault in self._faults),
            box("photo-rows", *(self._row(pen, card) for card in cards)),
            footer=pen.button("photos-done", pen.say("decks.crop.done"), done, "button gold"),
        )

    def _status(self, pen: Pen, added: int) -> Html:
        if self._coming:
            last = self._coming[-1]
            words = pen.say("decks.photos.reading", number=last.number, total=last.total)
        elif added:
            words = pen.say("decks.photos.added", count=added)
        else:
            words = pen.say("decks.photos.hint", limit=MAX_PHOTOS)
        return tag("p", words, classes="aside", role="status")

    def _row(self, pen: Pen, card: Excuse) -> Html:
        control, typed = f"title-{card.id}", self._typed[card.id]
        fault = length_fault(pen, typed, MAX_TITLE)
        field = TextField(partial(self._retitle, card), partial(self._next, card))
        label = pen.text("decks.photos.title", title=pen.language.of(card.title))
        crop = partial(self._crop, card)
        buttons = (
            pen.button(f"crop-of-{card.id}", pen.say("decks.crop"), crop),
            pen.tool(
                f"remove-{card.id}",
                Icon.DELETE,
                pen.text("decks.photos.remove", title=pen.language.of(card.title)),
                partial(self._remove, card),
            ),
        )
        entry = pen.field(control, typed, label, field, fault), field_error(control, fault)
        beside = box("labelled", *entry, box("row", *buttons))
        return box("photo-row", excuse_card(pen, card), beside)

    def _take(self, photo: Photo) -> None:
        if photo.total > MAX_PHOTOS:
            self._faults = [Notice("decks.photos.too_many", {"limit": MAX_PHOTOS})]
            return
        self._coming.append(photo)
        if photo.number == photo.total:
            batch, self._coming = self._coming, []
            self._shell.store.attempt(partial(self._add, batch))

    def _add(self, photos: list[Photo]) -> None:
        shell = self._shell
        if (deck := deck_store(shell).get(self._id)) is None:
            return
        self._faults, cards, typed = [], deck.excuses, {}
        for photo in photos:
            if isinstance(photo.image, Failure):
                about = {"name": photo.name, "megabytes": MAX_PHOTO_BYTES // MEGABYTE}
                self._faults.append(Notice(f"decks.photos.{photo.image.cause}", about))
            elif (image := stage_picture(shell.store, photo.image)) in (c.image for c in cards):
                self._faults.append(Notice("decks.photos.repeated", {"name": photo.name}))
            else:
                title = title_in(photo.name)
                cards, card = with_photo(cards, title or self._stopgap(cards), image)
                typed[card.id] = shell.language.of(card.title) if title else ""
        if too_much := excess(shell.store, replace(deck, excuses=cards)):
            self._faults.append(too_much)
        elif typed:
            save(shell, self._id, replace(deck, excuses=cards))
            self._typed |= typed
            self._fresh |= typed.keys() - {card.id for card in deck.excuses}

    def _stopgap(self, cards: tuple[Excuse, ...]) -> str:
        language = self._shell.language
        taken = {language.of(card.title) for card in cards}
        titles = (Pen(language).text("decks.photos.untitled", number=n) for n in count(1))
        return next(title for title in titles if title not in taken)

    def _edit(self, card: Excuse) -> None:
        self._edits[card.id] = card
        self._store_at = self._shell.device.now() + _QUIET_SECONDS

    def _latest(self, card: Excuse) -> Excuse:
        """Typing redraws nothing, so the card that a control was drawn with may be out of date."""
        deck = deck_store(self._shell).get(self._id) or CustomDeck()
        return self._edits.get(card.id) or next((c for c in deck.excuses if c == card), card)

    def _retitle(self, card: Excuse, typed: str) -> None:
        self._typed[card.id], card = typed, self._latest(card)
        if words := cut(tidy(typed[: 10 * MAX_TITLE]), MAX_TITLE):
            title = reworded(card.title, self._shell.language.code, words)
            self._edit(replace(card, title=title, phrases=()))

    def _crop(self, card: Excuse) -> None:
        def frame(framing: Framing) -> None:
            self._edit(replace(self._latest(card), framing=framing))

        self._shell.open(Cropper(self._shell, self._latest(card), frame).sheet)

    def _next(self, card: Excuse) -> None:
        deck = deck_store(self._shell).get(self._id) or CustomDeck()
        order = [f"title-{c.id}" for c in deck.excuses if c.id in self._typed]
        following = dict(pairwise(order))
        self._shell.focus = following.get(f"title-{card.id}", "photos-done")

    def _remove(self, card: Excuse) -> None:
        """A card that was there before loses only its photo."""

        def without(deck: CustomDeck) -> CustomDeck:
            cards = (replace(c, image="") if c == card else c for c in deck.excuses)
            staying = (c for c in cards if c != card or c.id not in self._fresh)
            return replace(deck, excuses=tuple(staying))

        def put_back() -> None:
            change(shell, self._id, lambda it: replace(it, excuses=with_item(it.excuses, whole)))
            self._typed[card.id] = typed

        shell = self._shell
        whole = replace(self._latest(card), image=shell.store.read(card.image) or "")
        self.conceal()
        change(shell, self._id, without)
        typed = self._typed.pop(card.id)
        shell.notify(Notice("decks.photos.removed", undo=put_back))
