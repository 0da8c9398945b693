"""Damage that keeps most of a sample's structure, so that it gets past the first checks."""

import json
from copy import deepcopy

from tests.decks.test_fuzzing import MORE, NAMED, SIGNS
from tests.session.damage import JUNK, part_at, paths

MARKUP = '"><script>alert(1)</script>'
_JUNK = (*JUNK, 17, 2**53 - 1, 10**400, float("nan"), MARKUP, "{x}", "x" * 5000, [[]], [None])
_TOKENS = [
    token.encode(errors="surrogatepass")
    for token in (*SIGNS.split(), *NAMED.split(), *MORE, MARKUP, "\ufeff", "\u202e", "9" * 20)
]


def damaged_json(text, chance):
    document = json.loads(text)
    for _ in range(chance.choice((1, 1, 1, 2, 4))):
        if document:
            _damage_a_part(document, chance)
    return json.dumps(document)


def _damage_a_part(document, chance):
    # The section is drawn first, or nearly all the damage would be to the longest.
    section = chance.choice(list(document))
    places = [(section,), *paths(document[section], (section,))]
    *way, key = chance.choice(places)
    parent = part_at(document, way)
    old, roll = parent[key], chance.random()
    if roll < 0.15:
        del parent[key]
    elif roll < 0.4:
        parent[key] = deepcopy(chance.choice(_JUNK))
    elif roll < 0.7:
        alike = [place for place in places if place[-1] == key]
        parent[key] = deepcopy(part_at(document, chance.choice(alike)))
    else:
        parent[key] = _near(old, chance)


def _near(value, chance):
    """Another value of the same type."""
    match value:
        case bool():
            return not value
        case int():
            return chance.choice((value + 1, value - 1, chance.randrange(20), value * 1000))
        case str():
            return damaged_text(value, chance)[:5000]
        case list():
            longer = value + deepcopy(value[-1:]) * chance.choice((1, 40))
            return chance.choice((value[::-1], value[: len(value) // 2], longer))
    return {}


def damaged_bytes(content, chance):
    for _ in range(chance.choice((1, 1, 2, 6))):
        start = chance.randint(0, len(content))
        end = start + chance.choice((0, 1, 4, 30))
        part, token = content[start:end], chance.choice(_TOKENS)
        flood = chance.choice((part, token)) * chance.choice((2, 2, 50, 50, 3000))
        new = chance.choice((b"", token, token + part, chance.randbytes(len(part)), flood))
        content = content[:start] + new + (content[end:] if chance.random() < 0.95 else b"")
    return content


def damaged_text(text, chance):
    return damaged_bytes(text.encode(errors="replace"), chance).decode(errors="replace")


def damaged_document(text, chance):
    """JSON, which is now and then no longer JSON."""
    return (damaged_json if chance.random() < 0.9 else damaged_text)(text, chance)
