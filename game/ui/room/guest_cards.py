"""Tonight's cards: every guest writes a few in the lobby, and the host can strike or keep them."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.decks.custom import CustomDeck
from game.decks.text import tidy
from game.model.faults import Fault
from game.session.guest_cards import allowance, as_excuse, in_play, writing_fault
from game.session.room import MAX_GUEST_TEXT, MAX_GUEST_TITLE, GuestCard
from game.session.room_messages import AddCard, StrikeCard
from game.ui.core.frame import Notice, Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, isolated, join, tag
from game.ui.core.pen import Pen, TextField, field_error
from game.ui.decks.drafting import length_fault
from game.ui.room.controller import RoomController
from game.ui.widgets.cards import excuse_card
from game.ui.widgets.confirm import confirm
from game.ui.widgets.layout import aside, group, two_lines

_LIMITS = {"title": MAX_GUEST_TITLE, "text": MAX_GUEST_TEXT}


@dataclass(frozen=True)
class _Form:
    title: str = ""
    text: str = ""
    key: str = ""  # once it has been sent, so that sending it again adds no second card


class GuestCards:
    """A guest is shown only their own, so that the rest are a surprise."""

    def __init__(self, controller: RoomController) -> None:
        self._controller = controller
        self._form = controller.shell.drafts.open("guest-card", _Form())
        self._drawn = False  # whether the fields are on the page

    def catch_up(self) -> None:
        """The form is emptied only when the room has the card."""
        shell, key = self._controller.shell, self._form.value.key
        if key and any(card.key == key for card in self._controller.room.guest_cards):
            self._form.discard()
            if shell.sheet == self._sheet and self._drawn:
                for part in _LIMITS:
                    shell.device.deck_tools.clear_field(f"guest-{part}")
                shell.focus = "sheet" if self._fault() else "guest-title"

    def section(self, pen: Pen) -> Html:
        controller, count = self._controller, len(in_play(self._controller.room))
        about = pen.say("tonight.count", count=count) if count else pen.say("tonight.about")
        if self._fault() is Fault.NOT_GRANTED:
            return group(pen.say("tonight"), aside(about)) if count else NOTHING
        words = pen.say("tonight.review" if controller.manages and count else "tonight.write")
        button = pen.button("tonight", words, self._open, picture=Icon.INVENT)
        return group(pen.say("tonight"), aside(about), button, classes="tonight")

    def _fault(self) -> Fault | None:
        return writing_fault(self._controller.room, self._controller.me)

    def _open(self) -> None:
        self._drawn = False
        reviewing = self._controller.manages and self._controller.room.guest_cards
        focus = "sheet" if self._fault() or reviewing else "guest-title"
        self._controller.shell.open(self._sheet, focus)

    def _sheet(self, pen: Pen) -> Sheet:
        controller, fault = self._controller, self._fault()
        cards = controller.room.guest_cards
        shown = [card for card in cards if controller.manages or card.device == controller.me]
        self._drawn = fault is None
        why = "tonight.muted" if fault is Fault.MUTED else f"fault.{fault}"
        return Sheet(
            pen.say("tonight"),
            aside(pen.say(why), role="status") if fault else self._fields(pen),
            tag("ol", *(self._row(pen, card) for card in reversed(shown)), classes="guest-cards")
            if shown
            else NOTHING,
            keep_tonight(pen, controller) if controller.manages else NOTHING,
        )

    def _fields(self, pen: Pen) -> Html:
        controller, room = self._controller, self._controller.room
        written = sum(card.device == controller.me for card in room.guest_cards)
        left = allowance(room, controller.me) - written
        add = pen.button("guest-add", pen.say("tonight.add"), self._add, "button gold")
        fields = (self._field(pen, part) for part in _LIMITS)
        return join((aside(pen.say("tonight.left", count=left), role="status"), *fields, add))

    def _field(self, pen: Pen, part: str) -> Html:
        control, value = f"guest-{part}", getattr(self._form.value, part)
        fault = length_fault(pen, tidy(value), _LIMITS[part])
        field = TextField(partial(self._write, part), self._add, capitals=part == "title")
        entry = pen.field(control, value, pen.text(f"tonight.{part}"), field, fault)
        return box("labelled", entry, field_error(control, fault))

    def _row(self, pen: Pen, card: GuestCard) -> Html:
        controller, room = self._controller, self._controller.room
        strike = partial(controller.send, StrikeCard(card.key))
        ask = partial(
            confirm, controller.shell, "tonight.strike", strike, name=card.title, stay=True
        )
        label = pen.text("tonight.strike.label", title=card.title)
        key = "tonight.by.muted" if card.device in room.muted else "tonight.by"
        author = room.name_of(card.device) if controller.manages else ""
        words = two_lines(isolated(card.title), isolated(card.text))
        return tag(
            "li",
            box("guest-card", excuse_card(pen, as_excuse(card))),
            tag("p", words, tag("small", pen.say(key, name=author)) if author else NOTHING),
            pen.tool(f"strike-{card.key}", Icon.DELETE, label, ask),
        )

    def _write(self, part: str, words: str) -> None:
        changes: dict[str, Any] = {part: words}
        self._form.set(replace(self._form.value, key="", **changes))

    def _add(self) -> None:
        shell, form = self._controller.shell, self._form.value
        words = {part: tidy(getattr(form, part)) for part in _LIMITS}
        if not words["title"]:
            shell.notify(Notice("decks.card.no_title"))
            shell.focus = "guest-title"
        elif long := [part for part, limit in _LIMITS.items() if len(words[part]) > limit]:
            shell.focus = f"guest-{long[0]}"
        else:
            self._form.set(replace(form, key=form.key or shell.new_id()))
            self._controller.send(AddCard(self._form.value.key, **words))


def keep_tonight(pen: Pen, controller: RoomController) -> Html:
    def keep() -> None:
        from game.ui.decks.keeping import keep_sent

        cards = tuple(replace(card, id="") for card in in_play(controller.room))
        keep_sent(controller.shell, CustomDeck(pen.text("tonight"), cards))

    if not in_play(controller.room):
        return NOTHING
    return pen.button("keep-tonight", pen.say("tonight.keep"), keep, picture=Icon.DECK)
