"""Reading the deck that an address asks for, from one source or several."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from urllib.parse import urljoin
from zlib import crc32

from game.decks.choice import DeckChoice
from game.decks.custom import CustomDeck
from game.decks.drafts import Reading
from game.decks.joining import as_type, joined
from game.decks.steps import Steps
from game.ui.core.address import HOME, Address
from game.ui.core.deck_sources import DeckSource, asked_sources
from game.ui.core.device import Device
from game.ui.core.shell import Shell
from game.ui.core.url_parameters import UNMIXED
from game.ui.decks.deck_store import deck_store, link_key
from game.ui.decks.importing import Import, from_address
from game.ui.decks.places import SHARED


def import_sources(device: Device, sources: Sequence[DeckSource]) -> Import:
    return Import(device, partial(_read, device.site_url(), sources))


def linked_import(shell: Shell, sources: Sequence[DeckSource]) -> Import:
    imports, key = deck_store(shell).imports, link_key(sources)
    if key not in imports:
        imports[key] = import_sources(shell.device, sources)
    return imports[key]


def loose_id(sources: Sequence[DeckSource]) -> str:
    return f"link-{crc32(link_key(sources).encode(errors='replace')):08x}"


def mixes(address: Address, deck: CustomDeck) -> bool:
    """A deck of missions alone can be played no other way."""
    return address.asked("mix") not in (None, *UNMIXED) or not deck.excuses


def follow_the_link(shell: Shell) -> None:
    """A shared deck is a place too, which must be left or it would be offered again."""
    place = shell.device.address().place
    shell.go(HOME if place.startswith(SHARED) else place, replacing=True)


def fetch_again(shell: Shell, chosen: DeckChoice) -> bool:
    """Whether this deck, which the device does not hold, is on its way from the URL."""
    sources = asked_sources(shell.device.address())
    if not sources or loose_id(sources) != chosen.id:
        return False
    work = linked_import(shell, sources)
    work.catch_up()
    if isinstance(work.outcome, Reading):
        deck_store(shell).loose[chosen.id] = replace(work.outcome.deck, name=chosen.name)
    return work.outcome is None


def _read(site: str, sources: Sequence[DeckSource]) -> Steps[Reading]:
    readings = []
    for source in sources:
        reading = yield from from_address(_absolute(site, source.address.strip()), source.choices)
        readings.append(as_type(reading, source.type))
    if len(readings) == 1:
        return readings[0]
    # Choices are about one source, so the whole offers no remedies.
    problems = (replace(one, remedies=()) for reading in readings for one in reading.problems)
    return Reading(joined([reading.deck for reading in readings]), tuple(problems))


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
