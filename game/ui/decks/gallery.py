"""Many cards, searched, filtered by type and shown a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from unicodedata import combining, normalize

from game.model.cards import CardType, Excuse
from game.ui.core.icons import TYPE_ICONS, Icon, icon
from game.ui.core.markup import NOTHING, Html, box, html, join, tag
from game.ui.core.pen import Pen, TextField
from game.ui.core.shell import Shell
from game.ui.widgets.cards import enlarged, excuse_card

PAGE_SIZE = 36


class Gallery:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._query = ""
        self._type: CardType | None = None
        self._page = 0
        self._indexed: object = None
        self._index: list[str] = []

    @property
    def searching(self) -> bool:
        return bool(self._query)

    def draw(
        self, pen: Pen, cards: Sequence[Excuse], on_tap: Callable[[Excuse], object] | None = None
    ) -> Html:
        """A card that is tapped is enlarged, unless `on_tap` has a better use for it."""
        found = self._search(cards)
        pages = max(1, -(-len(found) // PAGE_SIZE))
        self._page = min(self._page, pages - 1)
        tap = on_tap or self._enlarge
        shown = (
            pen.button(f"card-{n}", excuse_card(pen, cards[n]), partial(tap, cards[n]), "bare")
            for n in found[self._page * PAGE_SIZE :][:PAGE_SIZE]
        )
        field = TextField(self._ask, partial(self._turn_to, 0), capitals=False, live=True)
        missed = not found and (self._query or self._type)
        return html(
            '<div class="gallery"><div class="finder">{search}{types}</div>'
            '<p id="found" class="caption" role="status" tabindex="-1">{count}</p>{cards}{pager}'
            "</div>",
            search=pen.field("search", self._query, pen.text("decks.search"), field),
            types=type_buttons(pen, "only", self._type, self._filter),
            count=pen.say("decks.not_found" if missed else "decks.found", count=len(found)),
            cards=box("spread", *shown),
            pager=self._pager(pen, pages) if pages > 1 else NOTHING,
        )

    def _search(self, cards: Sequence[Excuse]) -> list[int]:
        found = [n for n, card in enumerate(cards) if self._type in (None, card.type)]
        if words := _fold(self._query).split():
            texts = self._words_of(cards)
            for word in words:
                found = [n for n in found if word in texts[n]]
        return found

    def _words_of(self, cards: Sequence[Excuse]) -> list[str]:
        """Each card's, as they are searched. They are kept from one letter to the next."""
        language = self._shell.language
        texts = [(card.title, card.text) for card in cards]
        if self._indexed != (language, texts):
            self._indexed = (language, texts)
            self._index = [_fold(" ".join(map(language.of, text))) for text in texts]
        return self._index

    def _pager(self, pen: Pen, pages: int) -> Html:
        def turner(control: str, page: int) -> Html:
            turn = partial(self._turn_to, page % pages)
            return pen.tool(control, Icon.ARROW, pen.text(f"decks.{control}"), turn)

        where = tag("p", pen.say("decks.page", page=self._page + 1, pages=pages))
        return box(
            "pager", turner("previous", self._page - 1), where, turner("next", self._page + 1)
        )

    def _ask(self, query: str) -> None:
        self._query, self._page = query, 0

    def _filter(self, kind: CardType) -> None:
        self._type, self._page = None if kind is self._type else kind, 0

    def _turn_to(self, page: int) -> None:
        self._page, self._shell.focus = page, "found"

    def _enlarge(self, card: Excuse) -> None:
        self._shell.open(partial(enlarged, card=card))


def type_buttons(
    pen: Pen, prefix: str, chosen: CardType | None, choose: Callable[[CardType], object]
) -> Html:
    buttons = (
        pen.button(
            f"{prefix}-{kind}",
            join((icon(TYPE_ICONS[kind]), pen.say(f"type.{kind}"))),
            partial(choose, kind),
            f"type-button type-{kind}",
            pressed=kind is chosen,
        )
        for kind in CardType
    )
    return box("type-buttons", *buttons)


def _fold(text: str) -> str:
    """Without case or accents, and with one kind of apostrophe."""
    if text.isascii():
        return text.lower()
    letters = normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not combining(letter))
