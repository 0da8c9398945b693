"""Choosing a deck while a game is being set up."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.decks.choice import DeckChoice
from game.decks.custom import CustomDeck
from game.ui.core.frame import Notice
from game.ui.core.markup import NOTHING, Html, box, isolated, join
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.decks.credit import credit
from game.ui.decks.dealing import DealSettings
from game.ui.decks.deck_store import DeckSummary, deck_store
from game.ui.widgets.choices import Change
from game.ui.widgets.layout import aside, described, group, two_lines, warning


@dataclass(frozen=True)
class DeckOptions:
    pen: Pen
    shell: Shell
    chosen: DeckChoice
    settings: DealSettings
    change: Change

    def draw(self) -> Html:
        pen, decks = self.pen, deck_store(self.shell)
        details, summaries = self._details(), decks.summaries()
        if not summaries and not details:
            return NOTHING
        boxes = pen.option(
            "deck-none",
            described(pen, "decks.none"),
            partial(self._pick, ""),
            chosen=not self.chosen.id,
        )
        options = (self._option(*entry) for entry in summaries.items())
        return group(pen.say("decks.choose"), box("deck-options", boxes, *options), details)

    def _option(self, deck_id: str, summary: DeckSummary) -> Html:
        words = two_lines(isolated(summary.name), self.pen.say("count.excuses", count=summary.size))
        pick = partial(self._pick, deck_id)
        return self.pen.option(f"deck-{deck_id}", words, pick, chosen=self.chosen.id == deck_id)

    def _details(self) -> Html:
        pen, chosen, decks = self.pen, self.chosen, deck_store(self.shell)
        if not chosen.id:
            return NOTHING
        if decks.get(chosen.id) is None and self._is_coming():
            return aside(pen.say("decks.fetching"))
        if (deck := decks.get(chosen.id)) is None:
            pick = partial(self._pick, "")
            use_boxes = pen.button("use-boxes", pen.say("decks.use_boxes"), pick, play=True)
            return join((warning(pen.say("decks.gone", name=chosen.name)), use_boxes))
        mix = partial(self._amend, mixed=not chosen.mixed)
        switch = pen.button("mix", described(pen, "decks.mix"), mix, "switch", pressed=chosen.mixed)
        return join((credit(pen, deck.source), self._shortfall(deck), switch))

    def _is_coming(self) -> bool:
        """A reload forgets a linked deck that was not kept, so it is fetched again."""
        from game.ui.decks.linked_import import fetch_again

        return fetch_again(self.shell, self.chosen)

    def _shortfall(self, deck: CustomDeck) -> Html:
        pen, chosen = self.pen, self.chosen
        short = self.settings.lacks(self.shell, deck, mixed=chosen.mixed)
        if not short:
            return NOTHING
        words = pen.say("decks.lacks", count=short, players=self.settings.seats)
        flip = partial(self._amend, top_up=not chosen.top_up)
        switch = pen.button(
            "top-up",
            described(pen, "decks.top_up"),
            flip,
            "switch",
            pressed=chosen.top_up,
            play=not chosen.top_up,
        )
        return join((aside(words) if chosen.top_up else warning(words), switch))

    def _pick(self, deck_id: str) -> None:
        deck = deck_store(self.shell).get(deck_id)
        if deck is not None:
            self._amend(id=deck_id, name=deck.name, source=deck.source)
            return
        if deck_id:
            self.shell.notify(Notice("decks.unreadable"))
        self._choose(DeckChoice())

    def _amend(self, **changes: Any) -> None:
        self._choose(replace(self.chosen, **changes))

    def _choose(self, choice: DeckChoice) -> None:
        deck_store(self.shell).proposed = None  # or it would overrule this choice next time
        self.change(deck=choice)
