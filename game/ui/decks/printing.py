"""Print and play: the choices, the first sheet in sight, and the rest ready for the printer."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.decks.boxes import Box
from game.decks.custom import CustomDeck
from game.model.players import FATAL_LOOKS
from game.ui.core.frame import Screen
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html, join
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.decks.own_page import OwnDeckPage
from game.ui.decks.places import deck_place
from game.ui.decks.print_cards import CardKind, action_face, back, look_face, mission_face
from game.ui.decks.sheets import PER_SHEET, Paper, back_side, front_side
from game.ui.widgets.cards import excuse_card
from game.ui.widgets.layout import aside, described, group, titled_screen

# Both boxes fit in one batch. A phone cannot lay out thousands of cards at once.
SHEETS_A_BATCH = 50
TABLES = (6, 9, 16)  # each seat gets one Look of every level
_LETTER_COUNTRIES = ("US", "CA", "MX", "CL", "CO", "CR", "DO", "GT", "PA", "PH", "PR", "SV", "VE")

PrintedCard = tuple[CardKind, Callable[[], Html]]


@dataclass(frozen=True)
class Order:
    paper: Paper
    actions: Box
    seats: int = TABLES[0]
    kinds: frozenset[CardKind] = frozenset(CardKind)
    backs: bool = True
    frugal: bool = False
    batch: int = 0


class PrintPage(OwnDeckPage):
    def __init__(self, shell: Shell, deck_id: str) -> None:
        super().__init__(shell, deck_id)
        self._box = Box(deck_id) if deck_id in tuple(Box) else None
        self._order = Order(_usual_paper(shell.device.languages()), self._box or Box.RED)

    def deck(self, pen: Pen) -> CustomDeck | None:
        if self._box is None:
            return super().deck(pen)
        cards = self._shell.boxes[self._box]
        return CustomDeck(pen.text(f"decks.box.{self._box}"), cards.excuses, cards.missions)

    def draw_deck(self, pen: Pen, deck: CustomDeck) -> Screen:
        order, piles = self._order, self._piles(pen, deck)
        cards = [(kind, face) for kind in CardKind if kind in order.kinds for face in piles[kind]]
        sheets = [cards[n : n + PER_SHEET] for n in range(0, len(cards), PER_SHEET)]
        numbers = range(len(sheets))[order.batch * SHEETS_A_BATCH :][:SHEETS_A_BATCH]
        sides = join(self._sheet(pen, deck, sheets, number) for number in numbers)
        start = self._shell.device.deck_tools.print if sides else None
        return titled_screen(
            pen,
            "deck-print",
            pen.say("decks.print.title"),
            partial(self._shell.go, deck_place(self._id)),
            html(
                '<div class="printout{frugal}" aria-hidden="true">{sides}</div>',
                frugal=" frugal" if order.frugal else "",
                sides=sides,
            ),
            box("print-options", *self._options(pen, piles, len(sheets))),
            footer=pen.button(
                "print",
                pen.say("decks.print.sheets", count=len(numbers)),
                start,
                "button gold",
                picture=Icon.PRINT,
            ),
        )

    def _piles(self, pen: Pen, deck: CustomDeck) -> dict[CardKind, list[Callable[[], Html]]]:
        """Each card is drawn only if its sheet is in the batch."""
        actions = self._shell.boxes[self._order.actions].actions
        levels = sorted([*range(1, FATAL_LOOKS + 1)] * self._order.seats)
        return {
            CardKind.EXCUSES: [partial(excuse_card, pen, card) for card in deck.excuses],
            CardKind.ACTIONS: [partial(action_face, pen, card) for card in actions],
            CardKind.LOOKS: [partial(look_face, pen, level) for level in levels],
            CardKind.MISSIONS: [partial(mission_face, pen, mission) for mission in deck.missions],
        }

    def _sheet(
        self, pen: Pen, deck: CustomDeck, sheets: list[list[PrintedCard]], number: int
    ) -> Html:
        paper, cards, source = self._order.paper, sheets[number], deck.source
        origin = (source.name, source.url, source.license) if source else ()
        title = f"{number + 1}/{len(sheets)} · {deck.name}"
        notes = (title, pen.text("decks.print.art"), " · ".join(filter(None, origin)))
        front = front_side(paper, [face() for _, face in cards], notes)
        if not self._order.backs:
            return front
        return join((front, back_side(paper, [back(pen, kind) for kind, _ in cards])))

    def _options(self, pen: Pen, piles: dict[CardKind, list[Any]], sheets: int) -> Iterable[Html]:
        order = self._order
        yield self._row(pen, "paper", {paper: pen.say(f"decks.paper.{paper}") for paper in Paper})
        yield aside(pen.say("decks.print.how"))
        yield self._switch(pen, "backs")
        yield self._switch(pen, "frugal")
        kinds = (self._kind(pen, kind, len(piles[kind])) for kind in CardKind if piles[kind])
        yield group(pen.say("decks.print.kinds"), box("deck-options", *kinds))
        if CardKind.ACTIONS in order.kinds:
            yield self._row(pen, "actions", {colour: pen.say(f"box.{colour}") for colour in Box})
        if CardKind.LOOKS in order.kinds:
            yield self._row(pen, "seats", {seats: str(seats) for seats in TABLES})
        starts = range(0, sheets, SHEETS_A_BATCH)
        spans = [f"{start + 1}–{min(start + SHEETS_A_BATCH, sheets)}" for start in starts]
        yield self._row(pen, "batch", dict(enumerate(spans))) if spans[1:] else NOTHING

    def _row(self, pen: Pen, key: str, names: dict[Any, str]) -> Html:
        current = getattr(self._order, key)
        options = pen.options(key, names, current, partial(self._set, key))
        return group(pen.say(f"decks.print.{key}"), box("row", options))

    def _switch(self, pen: Pen, key: str) -> Html:
        on, words = getattr(self._order, key), described(pen, f"decks.print.{key}")
        return pen.button(key, words, partial(self._set, key, not on), "switch", pressed=on)

    def _kind(self, pen: Pen, kind: CardKind, count: int) -> Html:
        key = "decks.count.missions" if kind is CardKind.MISSIONS else f"count.{kind}"
        flip = partial(self._set, "kinds", self._order.kinds ^ {kind})
        words = pen.say(key, count=count)
        return pen.option(f"print-{kind}", words, flip, chosen=kind in self._order.kinds)

    def _set(self, key: str, value: Any) -> None:
        changes: dict[str, Any] = {"batch": 0, key: value}
        self._order = replace(self._order, **changes)


def _usual_paper(languages: list[str]) -> Paper:
    country = next(iter(languages), "").rpartition("-")[2]
    return Paper.LETTER if country in _LETTER_COUNTRIES else Paper.A4
