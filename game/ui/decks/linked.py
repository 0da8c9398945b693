"""The deck that a link brings. It can be played at once, and is stored only when asked."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.decks.choice import DeckChoice
from game.decks.custom import CustomDeck
from game.ui.core import launch
from game.ui.core.address import HOME, HOST, SETUP, SOLO, Address
from game.ui.core.deck_sources import DeckSource, asked_sources
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, join
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.decks.dealing import DealSettings
from game.ui.decks.deck_store import deck_store, link_key
from game.ui.decks.linked_import import follow_the_link, linked_import, loose_id, mixes
from game.ui.decks.places import IMPORT
from game.ui.decks.preview import PreviewPage
from game.ui.decks.receiving import receive
from game.ui.decks.starting import offer_play
from game.ui.widgets.layout import warning

_STARTERS = ("players", SOLO, HOST)


class LinkedPage(PreviewPage):
    def __init__(self, shell: Shell, sources: Sequence[DeckSource]) -> None:
        super().__init__(shell, linked_import(shell, sources), self._go_home)
        self._key, self._loose_id = link_key(sources), loose_id(sources)
        self._address = shell.device.address()
        self._kept: str | None = None

    @property
    def _starts_a_game(self) -> bool:
        address = self._address
        asked = any(address.asked(name) is not None for name in _STARTERS)
        return asked or address.place.startswith(SETUP)

    def _way_out(self, pen: Pen) -> Html:
        by_hand = partial(self._shell.go, IMPORT)
        words = pen.say("decks.go_without")
        return join(
            (
                pen.button("import-by-hand", pen.say("decks.by_hand"), by_hand),
                pen.button("without-deck", words, self._decline, "button gold", play=True),
            )
        )

    def _heading(self, pen: Pen, deck: CustomDeck) -> Html:
        return self._shortfall(pen, deck)

    def _shortfall(self, pen: Pen, deck: CustomDeck) -> Html:
        settings = _settings(self._shell, self._address)
        mixed = mixes(self._address, deck)
        if settings and (short := settings.lacks(self._shell, deck, mixed=mixed)):
            return warning(pen.say("decks.lacks", count=short, players=settings.seats))
        return NOTHING

    def _buttons(self, pen: Pen, deck: CustomDeck) -> Html:
        keep_it = None if self._kept else partial(self._keep, deck)
        keeping = pen.say("decks.is_kept" if self._kept else "decks.keep")
        playing = pen.say("decks.top_up_and_play" if self._shortfall(pen, deck) else "decks.play")
        return box(
            "row",
            pen.button("deck-keep", keeping, keep_it, picture=Icon.DONE if self._kept else None),
            pen.button("deck-play", playing, partial(self._play, deck), "button gold", play=True),
        )

    def _keep(self, deck: CustomDeck) -> None:
        deck_store(self._shell).loose.pop(self._loose_id, None)
        if self._starts_a_game:
            receive(self._shell, deck, self._note_kept)
        else:
            deck_store(self._shell).settled.add(self._key)
            super()._keep(deck)

    def _note_kept(self, deck_id: str) -> None:
        self._kept, self._shell.focus = deck_id, "deck-play"

    def _play(self, deck: CustomDeck) -> None:
        shell, decks = self._shell, deck_store(self._shell)
        deck_id = self._kept or decks.twin_of(deck)
        if deck_id is None:
            decks.loose[deck_id := self._loose_id] = deck
        decks.settled.add(self._key)
        self._put_choices_in_the_link()
        choice = DeckChoice(deck_id, deck.name, mixes(self._address, deck), source=deck.source)
        if self._starts_a_game:
            decks.proposed = replace(choice, top_up=not self._address.place.startswith(SETUP))
            shell.visited.pop(SETUP, None)
            follow_the_link(self._shell)
        else:
            offer_play(shell, choice)

    def _decline(self) -> None:
        if self._starts_a_game:
            deck_store(self._shell).settled.add(self._key)
            follow_the_link(self._shell)
        else:
            self._go_home()

    def _go_home(self) -> None:
        deck_store(self._shell).settled.add(self._key)
        self._shell.go(HOME)

    def _put_choices_in_the_link(self) -> None:
        """So that a reload, or whoever is sent the address, gets the deck as it was corrected."""
        address, reading = self._shell.device.address(), self._work.reading
        in_query = link_key(asked_sources(Address(address.parameters))) == self._key
        if reading and reading.revise and in_query:
            asked = {**address.parameters, "choices": reading.choices.text}
            if not asked["choices"]:
                del asked["choices"]
            self._shell.device.go(replace(address, parameters=asked), replace=True)


def _settings(shell: Shell, address: Address) -> DealSettings | None:
    """The table, if the link names one that can be read."""
    if party := launch.asked_party(shell, address):
        party = launch.with_choices(party, address.parameters)
        return DealSettings(party.box, party.rules, len(party.members))
    return None
