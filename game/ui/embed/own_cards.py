"""The snippet maker's part for a wiki's own cards: its pages, and what was read from each."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.decks.boxes import Box
from game.decks.custom import CustomDeck
from game.decks.drafts import Reading
from game.decks.joining import joined
from game.decks.problems import Problem, Refused
from game.model.cards import CardType
from game.ui.core.address import EMBED
from game.ui.core.deck_sources import MAX_SOURCES, SUFFIXES, DeckSource
from game.ui.core.drafts import FormDraft
from game.ui.core.frame import Screen
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html, isolated, join
from game.ui.core.pen import Pen, Tap, TextField, field_error
from game.ui.core.shell import Shell
from game.ui.core.solo import solo_party
from game.ui.decks.correcting import Corrector
from game.ui.decks.credit import credit
from game.ui.decks.dealing import DealSettings
from game.ui.decks.deck_store import link_key
from game.ui.decks.gallery import type_buttons
from game.ui.decks.importing import Import, explain
from game.ui.decks.linked_import import import_sources
from game.ui.decks.naming import deck_name
from game.ui.decks.preview import contents
from game.ui.embed.options import MAX_DECK_ADDRESS, EmbedOptions, Mode, address_problem, usable
from game.ui.widgets.layout import aside, group, titled_screen, warning

CHECKING = f"{EMBED}/cards"  # and then the source's suffix
# More than there are sources, so that a slip in an address does not lose its corrections.
_REMEMBERED = 4 * MAX_SOURCES


class OwnCards:
    def __init__(self, shell: Shell, draft: FormDraft[EmbedOptions], on_typing: Tap) -> None:
        self._shell, self._draft, self._on_typing = shell, draft, on_typing
        self._imports: dict[str, Import] = {}  # by `link_key`, the latest used last
        self._checked: tuple[Import, Corrector] | None = None
        self._joined: list[Reading] = []
        self._too_many: Problem | None = None
        self.deck = CustomDeck()  # of all that has been read so far

    def catch_up(self) -> None:
        """Reads what has not been read, and notes any corrections in the draft."""
        readings = []
        for at, typed in enumerate(self._draft.value.sources):
            if not (source := usable(typed)):
                continue
            work = self._start(source)
            work.catch_up()
            if work.reading:
                readings.append(work.reading)
                self._amend(at, choices=work.reading.choices.text)
        if list(map(id, readings)) != list(map(id, self._joined)):
            self._join(readings)

    def draw(self, pen: Pen) -> Html:
        sources = self._draft.value.sources
        may_add = len(sources) < MAX_SOURCES and sources[-1].address.strip()
        add = pen.button("embed-add-deck", pen.say("maker.deck.add"), self._add, picture=Icon.ADD)
        return group(
            pen.say("maker.deck"),
            aside(pen.say("maker.deck.about")),
            *(self._source(pen, at, source) for at, source in enumerate(sources)),
            add if may_add else NOTHING,
            warning(explain(pen, self._too_many)) if self._too_many else NOTHING,
            self._mix(pen),
        )

    def checking(self, pen: Pen) -> Screen | None:
        """The screen on which one source is put right, if the address asks for it."""
        suffix = self._shell.device.address().place.removeprefix(CHECKING)
        source = dict(zip(SUFFIXES, self._draft.value.sources, strict=False)).get(suffix)
        if not (source and (work := self._import_of(source)) and work.reading):
            return None
        if not self._checked or self._checked[0] is not work:
            self._checked = work, Corrector(self._shell, work)
        deck, back = work.reading.deck, partial(self._return_to, f"embed-deck{suffix}-check")
        return titled_screen(
            pen,
            "deck-preview",
            isolated(deck_name(self._shell, deck.name)),
            back,
            box("deck-summary", aside(contents(pen, deck)), credit(pen, deck.source)),
            self._checked[1].draw(pen),
            footer=pen.button("embed-checked", pen.say("maker.deck.checked"), back, "button gold"),
        )

    def _return_to(self, control: str) -> None:
        self._shell.go(EMBED, replacing=True)
        self._shell.focus = control

    def _start(self, source: DeckSource) -> Import:
        key = link_key((source,))
        if (work := self._imports.pop(key, None)) is None:
            work = import_sources(self._shell.device, (source,))
        self._imports = dict([*self._imports.items(), (key, work)][-_REMEMBERED:])
        return work

    def _import_of(self, typed: DeckSource) -> Import | None:
        source = usable(typed)
        return self._imports.get(link_key((source,))) if source else None

    def _join(self, readings: list[Reading]) -> None:
        self._joined, self._too_many = readings, None
        try:
            self.deck = joined([reading.deck for reading in readings])
        except Refused as refusal:
            self.deck, self._too_many = CustomDeck(), refusal.problem

    def _source(self, pen: Pen, at: int, source: DeckSource) -> Html:
        control, problem = f"embed-deck{SUFFIXES[at]}", address_problem(source.address)
        error = pen.text(f"maker.deck.{problem}", limit=MAX_DECK_ADDRESS) if problem else ""
        field = TextField(partial(self._type_in, at), lambda: None, capitals=False, live=True)
        entry = pen.field(control, source.address, pen.text("maker.deck.label"), field, error)
        drop = partial(self._remove, at)
        remove = pen.tool(f"{control}-remove", Icon.CLOSE, pen.text("maker.deck.remove"), drop)
        return html(
            '<div class="maker-source" role="group" aria-label="{label}">{row}{error}{read}</div>',
            label=pen.text("maker.deck.numbered", number=at + 1),
            row=box("row", entry, remove if self._draft.value.more else NOTHING),
            error=field_error(control, error),
            read=self._outcome(pen, at, source) if usable(source) else NOTHING,
        )

    def _outcome(self, pen: Pen, at: int, source: DeckSource) -> Html:
        control, work = f"embed-deck{SUFFIXES[at]}", self._import_of(source)
        if work and work.reading:
            deck, check = work.reading.deck, partial(self._shell.go, CHECKING + SUFFIXES[at])
            found = pen.say("maker.deck.found", name=deck.name, contents=contents(pen, deck))
            has_cards = deck.excuses or deck.missions
            return join(
                (
                    aside(found, "status") if has_cards else warning(pen.say("decks.parts.none")),
                    Corrector(self._shell, work, f"{control}-").problems(pen),
                    pen.button(f"{control}-check", pen.say("maker.deck.check"), check),
                    aside(pen.say("maker.deck.type")),
                    type_buttons(pen, f"{control}-as", source.type, partial(self._retype, at)),
                )
            )
        if work is None or work.outcome is None or isinstance(work.outcome, Reading):
            return aside(pen.say("decks.fetching"), "status")
        words = pen.say("decks.retry")
        retry = pen.button(f"{control}-retry", words, work.start, picture=Icon.REFRESH)
        return join((warning(explain(pen, work.outcome)), retry))

    def _mix(self, pen: Pen) -> Html:
        options = self._draft.value
        if options.mode is Mode.CARD or not any(map(usable, options.sources)):
            return NOTHING
        buttons = (
            pen.option(
                f"embed-mix-{colour or 'none'}",
                pen.say(f"box.{colour}" if colour else "maker.mix.none"),
                partial(self._draft.set, replace(options, mix=colour)),
                chosen=colour is options.mix,
            )
            for colour in (None, *Box)
        )
        return group(pen.say("maker.mix"), box("row", *buttons), self._shortfall(pen))

    def _shortfall(self, pen: Pen) -> Html:
        options, seats = self._draft.value, len(solo_party(self._shell, as_overlord=False).members)
        settings = DealSettings(Box.RED, options.rules, seats)
        if options.mix or not self.deck.excuses:
            return NOTHING
        short = settings.lacks(self._shell, self.deck, mixed=False)
        return aside(pen.say("maker.mix.borrows", count=short, players=seats)) if short else NOTHING

    def _type_in(self, at: int, address: str) -> None:
        self._amend(at, address=address, choices="")
        self._on_typing()

    def _retype(self, at: int, kind: CardType) -> None:
        source = self._draft.value.sources[at]
        self._amend(at, type=None if kind is source.type else kind)
        # What was read as that type before has missed the corrections since.
        if retyped := usable(self._draft.value.sources[at]):
            self._imports.pop(link_key((retyped,)), None)

    def _add(self) -> None:
        sources = self._draft.value.sources
        self._draft.set(self._draft.value.with_sources((*sources, DeckSource())))
        self._shell.focus = f"embed-deck{SUFFIXES[len(sources)]}"

    def _remove(self, at: int) -> None:
        sources = self._draft.value.sources
        self._draft.set(self._draft.value.with_sources(sources[:at] + sources[at + 1 :]))
        self._shell.focus = "embed-deck"

    def _amend(self, at: int, **changes: Any) -> None:
        sources = list(self._draft.value.sources)
        if (changed := replace(sources[at], **changes)) != sources[at]:
            sources[at] = changed
            self._draft.set(self._draft.value.with_sources(sources))
