"""Decks with a photo on every card."""

import json
import re
from base64 import b64encode
from random import Random

from tests.ui.decks.decking import id_of, name_players, previewing


def photo(number, size=600):
    return "data:image/webp;base64," + b64encode(Random(number).randbytes(size * 3 // 4)).decode()


def album(count=20, size=600, name="Family"):
    cards = [{"title": f"Cousin {n}", "image": photo(n, size)} for n in range(count)]
    return json.dumps({"name": name, "excuses": cards}).encode()


def with_album(count=20, size=600, **options):
    tab = previewing(album(count, size), "family.json", **options)
    tab.tap("deck-keep")
    tab.deck_id = id_of(tab)
    return tab


def play_it(tab):
    """From a deck's page to the first speaker's hand."""
    tab.tap("deck-play", "play-setup")
    name_players(tab)
    if "crown-0" not in tab.pressed:
        tab.tap("crown-0")
    tab.tap("start", "question-1", "curtain-1")
    return tab


def photos_on(tab):
    return re.findall('<img src="(data:[^"]*)"', tab.html)


def kinds(storage):
    keys = [key.partition(":")[0] for key in storage.database]
    return {kind: keys.count(kind) for kind in keys}
