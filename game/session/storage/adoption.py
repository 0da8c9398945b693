"""Taking in a document that was kept elsewhere: by an earlier release, in a backup or in a link."""

import json
from typing import Any

from game.session.codec import MAX_INTEGER, Malformed, parse
from game.session.storage import parts
from game.session.storage.ports import IndexEntry
from game.session.storage.store import Store, WriteCallback

# For each kind of document, the field that a list of them reads.
LABELS = {"game": "label", "room": "record", "chronicle": "outcome", "deck": "name"}


def adopt(
    store: Store,
    key: str,
    text: str,
    saved_at: int = 0,
    source: str = "",
    report: WriteCallback | None = None,
) -> None:
    """Nothing is judged here: a damaged document is kept as it is, and says so when it is read."""
    text = parts.CardsRemover(store)(parts.without_pictures(store, text))
    label = _label(LABELS[key.partition(":")[0]], text)
    saved_at = saved_at or _date_in(label) or store.date()
    needs = parts.parts_named_in(text)
    store.write(
        IndexEntry(key, len(text), saved_at, json.dumps(label), needs, source), text, report
    )


def move_old_documents(store: Store) -> None:
    """Out of `Storage`, where each stays until the database has it."""
    for key in store.local.list_keys():
        if key.partition(":")[0] in LABELS and (text := store.local.read(key)) is not None:
            source, entry = parts.digest(text), store.entry(key)
            if entry is None or entry.source != source:
                adopt(store, key, text, source=source)
            elif store.is_stored(key):  # a tab was killed between the move and the removal
                store.local.remove(key)


def _label(field: str, text: str) -> dict[str, Any]:
    try:
        document = parse(text)
    except Malformed:
        return {}
    label = {name: _inside(document, name) for name in ("format", field)}
    if isinstance(excuses := _inside(document, "excuses"), list):
        label["size"] = len(excuses)
    game = _inside(document, "game") or document
    if isinstance(label[field], dict) and (moves := _inside(game, "state", "table", "moves")):
        label[field] |= {"moves": moves}
    return label


def _date_in(label: dict[str, Any]) -> int:
    dates = (_inside(part, name) for part in label.values() for name in ("saved_at", "ended_at"))
    return next((date for date in dates if type(date) is int and 0 < date < MAX_INTEGER), 0)


def _inside(value: object, *path: str) -> Any:
    for name in path:
        value = value.get(name) if isinstance(value, dict) else None
    return value
