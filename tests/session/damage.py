"""Ways to damage a JSON document."""

import json

from hypothesis import strategies as st

from tests.session.games import a_save_from_every_phase

JUNK = (None, True, -1, 0, 1, 2, 3, 4, 99, 2**60, 1.5, "", "f", "\ud800", "Turn", "scored", [], {})
_DELETE, _REPEAT = object(), object()


def paths(value, here=()):
    """The way to every part of a document."""
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    for key in keys:
        yield (*here, key)
        yield from paths(value[key], (*here, key))


def part_at(document, path):
    for key in path:
        document = document[key]
    return document


def changed(text, path, value):
    document = json.loads(text)
    parent, key = part_at(document, path[:-1]), path[-1]
    if value is _DELETE:
        del parent[key]
    elif value is not _REPEAT:
        parent[key] = value
    elif isinstance(parent, list):
        parent.append(parent[key])
    return json.dumps(document)


@st.composite
def damaged(draw, text):
    """One part deleted, repeated, or replaced with junk or with another part."""
    document = json.loads(text)
    # The state is a small part of a save, and the part most worth damaging.
    section = draw(st.sampled_from([*document, *["state"] * 8 * ("state" in document)]))
    among = [(section,), *paths(document[section], (section,))]
    places = st.integers(0, 10**9).map(lambda number: among[number % len(among)])
    copies = places.map(lambda path: part_at(document, path))
    values = st.integers(0, 5) | st.sampled_from((_DELETE, _REPEAT, *JUNK)) | copies
    return changed(text, draw(places), draw(values))


@st.composite
def damaged_saves(draw):
    saves = a_save_from_every_phase()
    return draw(damaged(saves[draw(st.integers(0, len(saves) - 1))]))
