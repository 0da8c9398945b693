"""All that a device stores, as one file of JSON lines: a header, then an item a line.

Read a line at a time, a large backup fits a phone's memory, and one cut short gives up what it has.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from io import BytesIO
from itertools import islice

from game.decks.images import is_safe_image
from game.session.codec import Malformed, decode, parse
from game.session.documents import Migration, current_format, open_document
from game.session.storage.adoption import LABELS, adopt
from game.session.storage.parts import digest, parts_named_in
from game.session.storage.store import PART_KINDS, Store, kind_of

MIGRATIONS: tuple[Migration, ...] = ()
MAX_FILE_MB = 500
_MARK = "yes-your-darkness"
_AT_A_TIME = 40  # items, between which the page is drawn
_LONGEST_NAME = 64
# Two of these under one name are two things, where a room or a chronicle would be one.
_COPIED = ("game", "deck")


class NotABackup(Exception):
    pass


@dataclass(frozen=True)
class _Item:
    key: str
    text: str
    saved_at: int = 0


def write_backup(
    store: Store, extras: Mapping[str, str], report: Callable[[list[str], int], object]
) -> None:
    """`report` gets the lines, and how many items the browser could not read."""
    entries = store.scan()
    documents = [key for key in entries if kind_of(key) not in PART_KINDS]
    # A part comes before whatever needs it.
    parts = sorted(set(store.with_parts(documents)) - set(documents), reverse=True)
    dates = {key: entries[key].saved_at for key in documents}

    def finish(texts: Mapping[str, str]) -> None:
        items = [_Item(k, texts[k], dates.get(k, 0)) for k in parts + documents if k in texts]
        header = {"format": current_format(MIGRATIONS), "backup": _MARK, "items": len(items)}
        lines = (header | {"extras": extras}, *map(vars, items))
        report([json.dumps(line) + "\n" for line in lines], len(parts + documents) - len(items))

    store.fetch(parts + documents, finish)


class Restoration:
    """Adds a backup to what the device has, and replaces nothing."""

    def __init__(self, store: Store, content: bytes) -> None:
        """Raises `NotABackup` or `TooNew`."""
        self._store = store
        self._lines: Iterator[bytes] = filter(bytes.strip, BytesIO(content))
        try:
            header = open_document(_text(next(self._lines, b"")), MIGRATIONS)
            self.total: int = decode(header.get("items"), int)
        except Malformed:
            raise NotABackup from None
        if header.get("backup") != _MARK or not isinstance(extras := header.get("extras"), dict):
            raise NotABackup
        self.extras = {key: text for key, text in extras.items() if isinstance(text, str)}
        self.read = 0
        self.fates: Counter[str] = Counter()

    def run(self, on_end: Callable[[], object]) -> None:
        offered, before = [], self.read
        for line in islice(self._lines, min(_AT_A_TIME, self.total - self.read)):
            self.read += 1
            if key := self._take(line):
                offered.append(key)
                if not all(map(self._store.is_stored, self._store.with_parts([key])[1:])):
                    break  # or the next document would write the same pictures again
        if self.read == before:
            self.fates += Counter(missing=self.total - self.read)
            on_end()
            return

        def count() -> None:
            self.fates.update(self._store.unsaved.get(key) or "added" for key in offered)
            self._store.withdraw(offered)
            self.run(on_end)

        self._store.fetch([], lambda _: None)  # a pause, even if nothing had to be written
        self._store.when_settled(count)

    def _take(self, line: bytes) -> str | None:
        """The key under which a document is being written, if one is."""
        try:
            item: _Item = decode(parse(_text(line)), _Item)
            if kind_of(item.key) not in PART_KINDS:
                return self._add(item)
            self._stage(item)
        except Malformed:
            self.fates["damaged"] += 1
        return None

    def _stage(self, item: _Item) -> None:
        kind, _, name = item.key.partition(":")
        if name != digest(item.text) or (kind == "picture" and not is_safe_image(item.text)):
            raise Malformed("part")
        self._store.stage(item.key, item.text, parts_named_in(item.text))

    def _add(self, item: _Item) -> str | None:
        kind, _, name = item.key.partition(":")
        if kind not in LABELS or not 0 < len(name) <= _LONGEST_NAME:
            raise Malformed("key")
        key, here = item.key, self._store.entry(item.key)
        if (
            here
            and kind in _COPIED
            and (here.saved_at, here.size) != (item.saved_at, len(item.text))
        ):
            here = self._store.entry(key := f"{kind}:{digest(item.key + item.text)[:10]}")
        if here:
            self.fates["known"] += 1
            return None
        adopt(self._store, key, item.text, item.saved_at, report=lambda _: None)  # `run` counts
        return key


def _text(line: bytes) -> str:
    return line.decode("utf-8-sig", errors="replace")
