"""The database as one tab sees it: a write shows at once, and is held until it has been stored.

Big things that documents share, such as pictures, are parts. A part is named by its content, is
stored along with the first document that needs it, and goes when the last one does.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.session.storage.heard import HeardLines
from game.session.storage.ports import Changes, Database, IndexEntry, Storage, StorageFailure

PART_KINDS = ("cards", "picture")
_MOST_CACHED = 16_000_000  # characters

WriteCallback = Callable[[StorageFailure | None], object]


class NotLoaded(Exception):
    """A text is on its way from the database. The store calls `on_change` when it is here."""


def kind_of(key: str) -> str:
    return key.partition(":")[0]


class Store:
    def __init__(self, database: Database, local: Storage, date: Callable[[], int]) -> None:
        self.local = local
        self.heard = HeardLines(self.local)
        self.date = date
        self.on_change: Callable[[], None] = lambda: None
        self.on_failure: Callable[[str, StorageFailure], None] = lambda _key, _failure: None
        self.unsaved: dict[str, StorageFailure] = {}  # by key; they last only as long as the page
        self._database = database
        self._held: dict[str, tuple[IndexEntry, str] | None] = {}  # not committed yet, or refused
        self._staged: dict[str, tuple[IndexEntry, str]] = {}  # parts that are not stored yet
        self._index: dict[str, dict[str, IndexEntry]] = {}  # by kind
        self._cache: dict[str, str | None] = {}
        self._fetching: set[str] = set()
        self.missed: set[str] = set()  # parts that a screen would have shown
        self._calls_open = 0
        self._waiting: list[Callable[[], object]] = []
        self._may_have_orphans = self._has_freed_room = self._has_news = False
        database.watch(self._changed_elsewhere)

    def entries(self, kind: str) -> Mapping[str, IndexEntry]:
        if kind not in self._index:
            self._index[kind] = self.scan(f"{kind}:")
        return self._index[kind]

    def scan(self, prefix: str = "") -> dict[str, IndexEntry]:
        stored = {entry.key: entry for entry in self._database.entries(prefix)}
        held = {k: item and item[0] for k, item in self._held.items() if k.startswith(prefix)}
        return {key: entry for key, entry in (stored | held).items() if entry}

    def entry(self, key: str) -> IndexEntry | None:
        return self._staged[key][0] if key in self._staged else self.entries(kind_of(key)).get(key)

    def with_parts(self, keys: Iterable[str]) -> list[str]:
        """These and all that they need, as far as the device has them."""
        found: dict[str, None] = {}
        pending = list(keys)
        while pending:
            if (key := pending.pop()) not in found and (entry := self.entry(key)):
                found[key] = None
                pending += entry.needs
        return list(found)

    def size(self, keys: Iterable[str]) -> int:
        return sum(entry.size for entry in map(self.entry, self.with_parts(keys)) if entry)

    def is_stored(self, key: str) -> bool:
        return key not in self._held and key in self.entries(kind_of(key))

    def read(self, key: str) -> str | None:
        """Raises `NotLoaded`."""
        return self.read_all([key]).get(key)

    def read_all(self, keys: Iterable[str]) -> dict[str, str]:
        """Raises `NotLoaded`. What is not there, or cannot be read, is left out."""
        keys = [key for key in keys if self.entry(key)]
        self._cache |= self._in_memory(keys)
        if absent := [key for key in keys if key not in self._cache]:
            if wanted := [key for key in absent if key not in self._fetching]:
                self._fetching.update(wanted)
                self.fetch(wanted, partial(self._keep_fetched, wanted))
            raise NotLoaded
        return {key: text for key in keys if (text := self._cache[key]) is not None}

    def peek(self, key: str) -> str | None:
        """For what a screen can do without for now. `on_change` is called if it comes."""
        if self.entry(key) is None:
            self.missed.add(key)
        try:
            return self.read(key)
        except NotLoaded:
            return None

    def fetch(self, keys: Sequence[str], report: Callable[[Mapping[str, str]], object]) -> None:
        """Reads without remembering."""
        at_hand = self._in_memory(keys)

        def finish(texts: Mapping[str, str]) -> None:
            report({**texts, **at_hand})
            self._close_call()

        self._calls_open += 1
        self._database.fetch([key for key in keys if key not in at_hand], finish)

    def trim(self) -> None:
        if sum(len(text or "") for text in self._cache.values()) > _MOST_CACHED:
            self._cache.clear()

    def attempt(self, action: Callable[[], object]) -> None:
        """Runs it again if it needed a text that was not loaded, so it must read before it acts."""
        try:
            action()
        except NotLoaded:
            self.when_settled(partial(self.attempt, action))

    def when_settled(self, action: Callable[[], object]) -> None:
        """Once every write so far has been stored or refused."""
        if self._calls_open:
            self._waiting.append(action)
        else:
            action()

    def redraw_when_settled(self) -> None:
        self._has_news = True

    def stage(self, key: str, text: str, needs: tuple[str, ...] = ()) -> None:
        """Offers a part to the documents that will refer to it."""
        if self.entry(key) is None:
            self._staged[key] = IndexEntry(key, len(text), self.date(), needs=needs), text

    def write(self, entry: IndexEntry, text: str, report: WriteCallback | None = None) -> None:
        """A failure goes to `on_failure`, unless there is a `report` to hear how it went."""
        if old := self.entries(kind_of(entry.key)).get(entry.key):
            saved_at, source = max(entry.saved_at, old.saved_at + 1), entry.source or old.source
            entry = replace(entry, saved_at=saved_at, source=source)
            self._may_have_orphans |= not set(old.needs) <= set(entry.needs)
        self._commit({entry.key: (entry, text)}, report)

    def delete(self, keys: Iterable[str]) -> None:
        if changes := dict.fromkeys(filter(self.entry, keys)):
            self._may_have_orphans = True
            self._commit(changes)

    def retry(self) -> None:
        for key in list(self.unsaved):
            if item := self._held.get(key):
                self._commit({key: item})

    def withdraw(self, keys: Iterable[str]) -> None:
        """Gives up on writes that were refused."""
        for key in self.unsaved.keys() & keys:
            self._hold(key, None)
            del self.unsaved[key], self._held[key]
            self._index.pop(kind_of(key), None)

    def _in_memory(self, keys: Iterable[str]) -> dict[str, str]:
        items = ((key, self._held.get(key) or self._staged.get(key)) for key in keys)
        return {key: item[1] for key, item in items if item}

    def _keep_fetched(self, keys: Sequence[str], texts: Mapping[str, str]) -> None:
        # A key that has changed meanwhile is no longer being fetched, and is asked for again.
        self._cache |= {key: texts.get(key) for key in keys if key in self._fetching}
        self._fetching.difference_update(keys)
        self._has_news = True

    def _commit(self, changes: Changes, report: WriteCallback | None = None) -> None:
        for key, item in changes.items():
            self._hold(key, item)
        needs = (key for item in changes.values() if item for key in item[0].needs)
        parts = self.with_parts(needs) if self._staged or self.unsaved else ()
        new = {k: item for k in parts if (item := self._staged.get(k) or self._held.get(k))}
        self._calls_open += 1
        self._database.commit(new | dict(changes), partial(self._committed, changes, new, report))

    def _hold(self, key: str, item: tuple[IndexEntry, str] | None) -> None:
        self._held[key] = item
        self._cache.pop(key, None)
        self._fetching.discard(key)
        index = self._index.get(kind_of(key), {})
        if item:
            index[key] = item[0]
        else:
            index.pop(key, None)

    def _committed(
        self,
        changes: Changes,
        parts: Changes,
        report: WriteCallback | None,
        failure: StorageFailure | None,
    ) -> None:
        for key in () if failure else parts:
            self._staged.pop(key, None)
            self._index.pop(kind_of(key), None)
        for key, item in (changes if failure else {**parts, **changes}).items():
            if key in self._held and self._held[key] is item:  # or a later commit will tell
                self._settle(key, failure)
                # Deleting what was never stored needs no database.
                if failure and not report and self.entry(key):
                    self.on_failure(key, failure)
        if report:
            report(failure)
        self._close_call()

    def _settle(self, key: str, failure: StorageFailure | None) -> None:
        deleting, was_unsaved = self._held[key] is None, self.unsaved.pop(key, None)
        if failure and not deleting:
            self.unsaved[key] = failure
        else:
            del self._held[key]
            self.local.remove(key)  # where an earlier release kept it
        if deleting:
            self._has_freed_room |= not failure
            self._index.pop(kind_of(key), None)  # after a failure, it is back
        if failure != was_unsaved or key in self.missed or (failure and deleting):
            self.missed.discard(key)
            self._has_news = True

    def _close_call(self) -> None:
        self._calls_open -= 1
        if not self._calls_open and self._may_have_orphans:
            self._delete_orphans()
        if not self._calls_open and self._has_freed_room:
            self._has_freed_room = False
            self.retry()
        if not self._calls_open and (self._waiting or self._has_news):
            waiting, self._waiting, self._has_news = self._waiting, [], False
            for action in waiting:
                action()
            self.on_change()

    def _delete_orphans(self) -> None:
        entries = self.scan().values()
        needs = {key for e in entries if kind_of(e.key) not in PART_KINDS for key in e.needs}
        needed = set(self.with_parts(needs))
        self.delete(e.key for e in entries if kind_of(e.key) in PART_KINDS and e.key not in needed)
        self._may_have_orphans = False

    def _changed_elsewhere(self, keys: Sequence[str]) -> None:
        for key in keys:
            self._index.pop(kind_of(key), None)
            self._cache.pop(key, None)
            self._fetching.discard(key)
        self.on_change()
