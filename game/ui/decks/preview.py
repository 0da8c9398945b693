"""An import from start to finish: the wait, what went wrong, or the deck before it is kept."""

from dataclasses import replace
from functools import partial

from game.decks.custom import CustomDeck
from game.decks.drafts import Reading
from game.decks.steps import Install
from game.ui.core.drafts import FormDraft
from game.ui.core.frame import Screen, message_screen
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html, isolated, join
from game.ui.core.pen import Pen, Tap, TextField
from game.ui.core.shell import Page, Shell
from game.ui.decks.correcting import Corrector
from game.ui.decks.credit import credit
from game.ui.decks.importing import Import, ImportFailure, explain
from game.ui.decks.naming import deck_name
from game.ui.decks.places import deck_place
from game.ui.decks.receiving import keep_words, receive
from game.ui.widgets.layout import aside, titled_screen, warning


class PreviewPage(Page):
    def __init__(self, shell: Shell, work: Import, leave: Tap, on_kept: Tap | None = None) -> None:
        self._shell = shell
        self._work = work
        self._leave = leave
        self._corrector = Corrector(shell, work)
        self._on_kept = on_kept
        self._name: FormDraft[str] | None = None  # opened once the deck has arrived

    def catch_up(self) -> None:
        self._work.catch_up()

    def draw(self, pen: Pen) -> Screen:
        outcome = self._work.outcome
        if isinstance(outcome, Reading):
            return self._preview(pen, outcome)
        if outcome is None:
            key = "decks.installing" if isinstance(self._work.step, Install) else "decks.fetching"
            cancel = pen.button("cancel", pen.say("cancel"), self._leave)
            return message_screen("deck-loading", pen.say("decks.loading"), pen.say(key), cancel)
        retry = pen.button("retry", pen.say("decks.retry"), self._work.start, picture=Icon.REFRESH)
        ways = (retry if isinstance(outcome, ImportFailure) else NOTHING, self._way_out(pen))
        return message_screen("deck-error", pen.say("decks.failed"), explain(pen, outcome), *ways)

    def _way_out(self, pen: Pen) -> Html:
        return pen.button("back-to-import", pen.say("decks.back"), self._leave, "button gold")

    def _preview(self, pen: Pen, reading: Reading) -> Screen:
        given = deck_name(self._shell, reading.deck.name)
        self._name = self._name or self._shell.drafts.open(f"import-name:{given}", given)
        deck = replace(reading.deck, name=deck_name(self._shell, self._name.value or given))
        has_cards = bool(deck.excuses or deck.missions)
        return titled_screen(
            pen,
            "deck-preview",
            isolated(deck.name),
            self._leave,
            box("deck-summary", aside(contents(pen, deck)), credit(pen, deck.source)),
            self._heading(pen, deck),
            self._corrector.draw(pen),
            self._missions(pen, deck),
            footer=self._buttons(pen, deck) if has_cards else warning(pen.say("decks.parts.none")),
        )

    def _heading(self, pen: Pen, deck: CustomDeck) -> Html:
        label, name = pen.text("decks.name"), deck.name if self._name is None else self._name.value
        field = TextField(self._rename, partial(self._keep, deck), live=True)
        template = '<div class="labelled"><label for="deck-name">{label}</label>{field}</div>'
        return html(template, label=label, field=pen.field("deck-name", name, label, field))

    def _buttons(self, pen: Pen, deck: CustomDeck) -> Html:
        keep_it = partial(self._keep, deck)
        return pen.button("deck-keep", keep_words(pen, self._shell), keep_it, "button gold")

    def _missions(self, pen: Pen, deck: CustomDeck) -> Html:
        line = '<li class="deck-mission" dir="auto">{words}</li>'
        lines = join(html(line, words=pen.language.of(one.text)) for one in deck.missions)
        template = '<h2>{title}</h2><ul class="deck-missions">{lines}</ul>'
        return html(template, title=pen.say("decks.missions"), lines=lines) if lines else NOTHING

    def _rename(self, name: str) -> None:
        if self._name:
            self._name.set(name)

    def _keep(self, deck: CustomDeck) -> None:
        if deck.excuses or deck.missions:
            receive(self._shell, deck, self._show_kept)

    def _show_kept(self, deck_id: str) -> None:
        self._shell.go(deck_place(deck_id), replacing=True)
        if self._name:
            self._name.discard()
        if self._on_kept:
            self._on_kept()


def contents(pen: Pen, deck: CustomDeck) -> str:
    counts = [pen.text("count.excuses", count=len(deck.excuses))]
    if deck.missions:
        counts.append(pen.text("decks.count.missions", count=len(deck.missions)))
    return " · ".join(counts)
