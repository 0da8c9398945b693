"""The files that only the deck screens fetch."""

import json

from game.decks.schema import SCHEMA
from tools.site.icons import shapes

# Small enough that one card costs little, and large enough that the set is not 4,000 requests.
PICTURES_A_FILE = 32


def files() -> dict[str, bytes]:
    return {"deck.schema.json": json.dumps(SCHEMA, indent=1).encode(), **_pictures()}


def _pictures() -> dict[str, bytes]:
    names = sorted(shapes())
    starts = range(0, len(names), PICTURES_A_FILE)
    documents: dict[object, object] = {"index": {"names": names, "each": PICTURES_A_FILE}}
    for number, start in enumerate(starts):
        documents[number] = {name: shapes()[name] for name in names[start:][:PICTURES_A_FILE]}
    return {
        f"pictures/{name}.json": json.dumps(document, separators=(",", ":")).encode()
        for name, document in documents.items()
    }
