"""The snippet maker's choices."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import islice
from math import inf
from unicodedata import combining, normalize

from game.decks.boxes import Box
from game.model.cards import Excuse
from game.ui.core.languages import LANGUAGES
from game.ui.core.markup import Html, box, html, join
from game.ui.core.pen import Pen, TextField, field_error
from game.ui.core.shell import Shell
from game.ui.embed.options import EmbedOptions, Mode
from game.ui.embed.own_cards import OwnCards
from game.ui.embed.showing import for_the_poster, packed
from game.ui.widgets.cards import excuse_card
from game.ui.widgets.choices import rule_choices
from game.ui.widgets.layout import aside, described, group

_CARDS_SHOWN = 6
_USUAL_ACCENT = "f2c14e"
_ACCENTS = {"gold": "", "red": "c22a2a", "green": "2c8a4c", "blue": "3366cc", "violet": "8a4fd0"}


class Form:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._boxed = shell.boxes[Box.BOTH].excuses
        self._search = ""
        self._draft = shell.drafts.open("embed", EmbedOptions(card=self._boxed[0].id))
        self.own_cards = OwnCards(shell, self._draft, self._note_typing)
        self.typed_at = -inf

    @property
    def options(self) -> EmbedOptions:
        return self._draft.value

    @property
    def with_cards(self) -> EmbedOptions:
        """The options, and as many of the deck's own cards as show before a tap."""
        deck = self.own_cards.deck
        if not deck.excuses:
            return self.options
        if self.options.mode is Mode.CARD:
            return replace(self.options, show=packed("", [self._card], with_images=True))
        return replace(self.options, show=packed(deck.name, for_the_poster(deck.excuses)))

    @property
    def _cards(self) -> tuple[Excuse, ...]:
        return self.own_cards.deck.excuses or self._boxed

    @property
    def _card(self) -> Excuse:
        return next((c for c in self._cards if c.id == self.options.card), self._cards[0])

    def draw(self, pen: Pen) -> Html:
        modes = self._options(pen, "mode", {m: described(pen, f"maker.{m}") for m in Mode})
        names = {code: language.name for code, language in LANGUAGES.items()}
        languages = self._options(pen, "language", {"": pen.say("maker.readers_own"), **names})
        themes = self._options(pen, "theme", {t: pen.say(f"maker.{t}") for t in ("dark", "light")})
        if self.options.mode is Mode.CARD:
            details = self._card_chooser(pen)
        else:
            details = rule_choices(pen, self.options.rules, self._change)
        return box(
            "setup-options",
            group(pen.say("maker.mode"), box("pairs", modes)),
            self.own_cards.draw(pen),
            details,
            group(pen.say("maker.language"), box("row", languages)),
            group(pen.say("maker.colours"), box("row", themes), self._accent(pen)),
        )

    def _change(self, **changes: object) -> None:
        self._draft.set(replace(self.options, **changes))  # type: ignore[arg-type]

    def _options(self, pen: Pen, name: str, labels: Mapping[str, str]) -> Html:
        return join(
            pen.option(
                f"embed-{name}-{value or 'any'}",
                label,
                partial(self._change, **{name: value}),
                chosen=getattr(self.options, name) == value,
            )
            for value, label in labels.items()
        )

    def _field(self, name: str) -> TextField:
        def on_type(text: str) -> None:
            self._change(**{name: text})
            self._note_typing()

        return TextField(on_type, lambda: None, capitals=False, live=True)

    def _note_typing(self) -> None:
        self.typed_at = self._shell.device.now()

    def _accent(self, pen: Pen) -> Html:
        options, field = self.options, self._field("accent")
        error = (
            pen.text("maker.accent.bad") if options.accent.strip() and not options.colour else ""
        )
        swatches = (
            pen.button(
                f"embed-accent-{name}",
                html('<i style="background:#{colour}"></i>', colour=colour or _USUAL_ACCENT),
                partial(self._change, accent=colour and f"#{colour}"),
                "option dab",
                label=pen.text(f"maker.accent.{name}"),
                pressed=options.colour == colour,
            )
            for name, colour in _ACCENTS.items()
        )
        pen.fields["embed-picker"] = field
        picker = html(
            '<input id="embed-picker" type="color" value="#{colour}" aria-label="{label}">',
            colour=options.colour or _USUAL_ACCENT,
            label=pen.text("maker.accent.pick"),
        )
        typed = pen.field("embed-accent", options.accent, pen.text("maker.accent"), field, error)
        return join(
            (box("row", *swatches), box("row", typed, picker), field_error("embed-accent", error))
        )

    def _card_chooser(self, pen: Pen) -> Html:
        wanted, of = _plain(self._search.strip()), pen.language.of
        found = (c for c in self._cards if wanted in _plain(f"{of(c.title)} {of(c.text)}"))
        buttons = join(
            pen.button(
                f"embed-card-{card.id}",
                excuse_card(pen, card),
                partial(self._change, card=card.id),
                "bare",
                pressed=card == self._card,
            )
            for card in islice(found, _CARDS_SHOWN)
        )
        field = TextField(
            partial(setattr, self, "_search"), lambda: None, capitals=False, live=True
        )

        return group(
            pen.say("maker.which_card"),
            pen.field("embed-search", self._search, pen.text("maker.search"), field),
            box("maker-cards", buttons) or aside(pen.say("maker.no_card"), role="status"),
        )


def _plain(text: str) -> str:
    return "".join(char for char in normalize("NFD", text.casefold()) if not combining(char))
