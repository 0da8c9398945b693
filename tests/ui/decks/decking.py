"""Decks for tests, brought in the way people bring them."""

import re
from html import unescape

from game.ui.decks.deck_store import deck_store
from tests.ui.driver import Tab

ADDRESS = "https://decks.example/shire.txt"


def titles(count, stem="Hobbit"):
    return [f"{stem} {n}" for n in range(1, count + 1)]


def listing(count):
    return "\n".join(titles(count)).encode()


def previewing(content, name="Shire.txt", **options):
    tab = Tab("#decks/import", **options)
    tab.device.deck_tools.give_file("deck-file", name, content)
    return tab


def with_deck(count=20, name="Shire.txt", **options):
    """A tab on the page of a deck that it has just imported."""
    tab = previewing(listing(count), name, **options)
    tab.tap("deck-keep")
    return tab


def linked(query="", body=None, **options):
    tab = Tab(f"deck={ADDRESS}{query}", **options)
    tab.device.deck_tools.web[ADDRESS] = listing(20) if body is None else body
    tab.device.deck_tools.answer()
    return tab


def id_of(tab):
    return tab.url.split("/")[1]


def deck_of(tab):
    return deck_store(tab.app.shell).get(id_of(tab))


def stored(tab):
    return [key for key in tab.storage.documents if key.startswith("deck:")]


def shown(tab, within=r'class="spread"'):
    """The titles of the cards in sight."""
    part = tab.html.partition(within)[2]
    return [unescape(title) for title in re.findall(r'class="card-title"[^>]*>([^<]*)', part)]


def dealt(tab):
    return [card.title["en"] for card in tab.game.state.deck.excuses]


def name_players(tab, count=3):
    for place in range(count):
        if f"name-{place}" not in tab.fields:
            tab.tap("add-player")
        tab.type(f"name-{place}", f"Player {place}")
