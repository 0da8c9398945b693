"""The deck that a link brings. It can be played at once, and is stored only when asked."""

from dataclasses import replace
from functools import partial
from urllib.parse import urljoin
from zlib import crc32

from game.decks.choice import DeckChoice
from game.decks.custom import CustomDeck
from game.decks.drafts import Reading
from game.ui.core import launch
from game.ui.core.address import HOME, HOST, SETUP, SOLO, Address
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, join
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.core.url_parameters import UNMIXED
from game.ui.decks.dealing import DealSettings
from game.ui.decks.deck_store import deck_store
from game.ui.decks.importing import Import, from_address
from game.ui.decks.places import IMPORT, SHARED
from game.ui.decks.preview import PreviewPage
from game.ui.decks.receiving import receive
from game.ui.decks.starting import offer_play
from game.ui.widgets.layout import warning

_STARTERS = ("players", SOLO, HOST)


class LinkedPage(PreviewPage):
    def __init__(self, shell: Shell, source: str) -> None:
        super().__init__(shell, _import(shell, source), self._decline)
        self._source = source
        self._address = shell.device.address()
        self._kept: str | None = None

    @property
    def _starts_a_game(self) -> bool:
        address = self._address
        asked = any(address.asked(name) is not None for name in _STARTERS)
        return asked or address.place.startswith(SETUP)

    def _mixes(self, deck: CustomDeck) -> bool:
        """A deck of missions alone can be played no other way."""
        return self._address.asked("mix") not in (None, *UNMIXED) or not deck.excuses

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
        if settings and (short := settings.lacks(self._shell, deck, mixed=self._mixes(deck))):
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
        deck_store(self._shell).loose.pop(_loose_id(self._source), None)
        if self._starts_a_game:
            receive(self._shell, deck, self._note_kept)
        else:
            deck_store(self._shell).settled.add(self._source)
            super()._keep(deck)

    def _note_kept(self, deck_id: str) -> None:
        self._kept, self._shell.focus = deck_id, "deck-play"

    def _play(self, deck: CustomDeck) -> None:
        shell, decks = self._shell, deck_store(self._shell)
        deck_id = self._kept or decks.twin_of(deck)
        if deck_id is None:
            decks.loose[deck_id := _loose_id(self._source)] = deck
        decks.settled.add(self._source)
        choice = DeckChoice(deck_id, deck.name, self._mixes(deck), source=deck.source)
        if self._starts_a_game:
            decks.proposed = replace(choice, top_up=not self._address.place.startswith(SETUP))
            shell.visited.pop(SETUP, None)
            self._follow_the_link()
        else:
            offer_play(shell, choice)

    def _decline(self) -> None:
        deck_store(self._shell).settled.add(self._source)
        if self._starts_a_game:
            self._follow_the_link()
        else:
            self._shell.go(HOME)

    def _follow_the_link(self) -> None:
        """A shared deck is a place too, which must be left or it would be offered again."""
        place = self._address.place
        self._shell.go(HOME if place.startswith(SHARED) else place, replacing=True)


def fetch_again(shell: Shell, chosen: DeckChoice) -> bool:
    """Whether this deck, which the device does not hold, is on its way from the URL."""
    source = shell.device.address().asked("deck")
    if not source or _loose_id(source) != chosen.id:
        return False
    work = _import(shell, source)
    work.catch_up()
    if isinstance(work.outcome, Reading):
        deck_store(shell).loose[chosen.id] = replace(work.outcome.deck, name=chosen.name)
    return work.outcome is None


def _import(shell: Shell, source: str) -> Import:
    imports = deck_store(shell).imports
    if source not in imports:
        address = _absolute(shell.device.site_url(), source.strip())
        choices = shell.device.address().asked("choices") or ""
        imports[source] = Import(shell.device, partial(from_address, address, choices))
    return imports[source]


def _absolute(site: str, address: str) -> str:
    """`decks/ours.csv` is beside the game, but `wiki.example/Page` is another site."""
    first, slash, _ = address.partition("/")
    names_a_site = ":" in first or bool(slash and "." in first.strip("."))
    if names_a_site or f"#{SHARED}" in address:
        return address
    try:
        return urljoin(site, address)
    except ValueError:  # and the reader will say what is wrong with it
        return address


def _loose_id(source: str) -> str:
    return f"link-{crc32(source.encode(errors='replace')):08x}"


def _settings(shell: Shell, address: Address) -> DealSettings | None:
    """The table, if the link names one that can be read."""
    if party := launch.asked_party(shell, address):
        party = launch.with_choices(party, address.parameters)
        return DealSettings(party.box, party.rules, len(party.members))
    return None
