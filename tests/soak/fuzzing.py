"""Every reader of ours, fed damaged samples. Anything but its documented refusal is a failure."""

from functools import partial

from game.session.rooms.network import Role
from tests.soak import imported, stored
from tests.soak.peers import damaged_room
from tests.soak.running import Case, scaled

SECONDS = 5  # for one input, with all that is then done with it
MEGABYTES = 256

_READERS = {
    "saves": (stored.saves, 3000),
    "settings": (stored.settings, 1500),
    "room-records": (stored.rooms, 1500),
    "chronicles": (stored.chronicles, 1500),
    "chronicle-files": (stored.chronicle_files, 500),
    "stored-decks": (stored.decks, 1000),
    "messages-to-host": (partial(damaged_room, role=Role.HUB), 300),
    "messages-to-guest": (partial(damaged_room, role=Role.SPOKE), 300),
    "pairing-codes": (imported.pairing_code, 10_000),
    "pairing-notes": (imported.pairing_note, 5000),
    "deck-links": (imported.deck_link, 2000),
    "game-links": (imported.game_link, 1000),
    **{f"decks/{end}": (partial(imported.deck_file, end), 2000) for end in imported.deck_files()},
}


def cases(scale):
    return [
        Case(f"fuzzing/{name}", run, scaled(seeds, scale), SECONDS, MEGABYTES)
        for name, (run, seeds) in _READERS.items()
    ]
