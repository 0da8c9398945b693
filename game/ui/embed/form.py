"""The snippet maker's choices."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import islice
from unicodedata import combining, normalize

from game.decks.boxes import Box
from game.ui.core.languages import LANGUAGES
from game.ui.core.markup import Html, box, html, join
from game.ui.core.pen import Pen, TextField, field_error
from game.ui.core.shell import Shell
from game.ui.embed.options import MAX_DECK_ADDRESS, EmbedOptions, Mode
from game.ui.widgets.cards import excuse_card
from game.ui.widgets.choices import rule_choices
from game.ui.widgets.layout import aside, described, group

_CARDS_SHOWN = 6
_USUAL_ACCENT = "f2c14e"
_ACCENTS = {"gold": "", "red": "c22a2a", "green": "2c8a4c", "blue": "3366cc", "violet": "8a4fd0"}


class Form:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._cards = shell.boxes[Box.BOTH].excuses
        self._search = ""
        self._draft = shell.drafts.open("embed", EmbedOptions(card=self._cards[0].id))
        self.typed_at = 0.0

    @property
    def options(self) -> EmbedOptions:
        return self._draft.value

    def draw(self, pen: Pen) -> Html:
        modes = self._options(pen, "mode", {m: described(pen, f"maker.{m}") for m in Mode})
        names = {code: language.name for code, language in LANGUAGES.items()}
        languages = self._options(pen, "language", {"": pen.say("maker.readers_own"), **names})
        themes = self._options(pen, "theme", {t: pen.say(f"maker.{t}") for t in ("dark", "light")})
        if self.options.mode is Mode.CARD:
            details = self._card_chooser(pen)
        else:
            details = join((self._deck(pen), rule_choices(pen, self.options.rules, self._change)))
        return box(
            "setup-options",
            group(pen.say("maker.mode"), box("pairs", modes)),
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
            self.typed_at = self._shell.device.now()

        return TextField(on_type, lambda: None, capitals=False, live=True)

    def _deck(self, pen: Pen) -> Html:
        problem = self.options.deck_problem
        error = pen.text(f"maker.deck.{problem}", limit=MAX_DECK_ADDRESS) if problem else ""
        label = pen.text("maker.deck.label")
        return group(
            pen.say("maker.deck"),
            pen.field("embed-deck", self.options.deck, label, self._field("deck"), error),
            field_error("embed-deck", error),
            aside(pen.say("maker.deck.about")),
        )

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
                pressed=card.id == self.options.card,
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
