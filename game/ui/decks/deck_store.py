"""This device's decks: those that it keeps, and those that it holds only while the page is open."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from game.decks.choice import DeckChoice
from game.decks.custom import FORMAT, CustomDeck
from game.decks.images import with_images
from game.session.codec import Malformed, decode, parse
from game.session.documents import TooNew
from game.session.storage.document_store import DocumentStore
from game.session.storage.parts import pictures_of, with_pictures_apart
from game.session.storage.ports import IndexEntry
from game.session.storage.store import Store
from game.ui.core.address import SETUP
from game.ui.core.deck_sources import DeckSource
from game.ui.core.shell import Shell

if TYPE_CHECKING:
    from game.ui.decks.importing import Import


@dataclass(frozen=True)
class DeckSummary:
    """What a list of decks shows."""

    name: str
    size: int


class DeckStore:
    def __init__(self, store: Store) -> None:
        self.documents = DocumentStore(store, "deck", "", _read_summary)
        self.loose: dict[str, CustomDeck] = {}  # brought by a link, and not kept
        self.proposed: DeckChoice | None = None  # by a link or a deck's Play button
        self.imports: dict[str, Import] = {}  # by `link_key`
        self.settled: set[str] = set()  # the links that the player has been asked about
        self._opened: dict[str, tuple[IndexEntry | None, CustomDeck]] = {}

    def summaries(self) -> dict[str, DeckSummary]:
        loose = {key: DeckSummary(deck.name, len(deck.excuses)) for key, deck in self.loose.items()}
        summaries = dict(self.documents.readable()) | loose
        return dict(sorted(summaries.items(), key=lambda entry: entry[1].name.casefold()))

    def get(self, deck_id: str) -> CustomDeck | None:
        """As it is now, even if another tab has changed it. Raises `NotLoaded`."""
        if deck_id in self.loose:
            return self.loose[deck_id]
        if (entry := self.documents.entry(deck_id)) is None:
            return None
        if deck_id not in self._opened or self._opened[deck_id][0] != entry:
            try:
                self._opened[deck_id] = entry, _open(self.documents.read(deck_id) or "")
            except (Malformed, TooNew) as error:
                self.documents.mark_unreadable(deck_id, error)
                return None
        return self._opened[deck_id][1]

    def store(self, deck_id: str, deck: CustomDeck) -> None:
        deck = with_pictures_apart(self.documents.store, deck)
        label = json.dumps({"format": FORMAT, "name": deck.name, "size": len(deck.excuses)})
        self.documents.write(deck_id, _text(deck), label=label)
        self.loose.pop(deck_id, None)
        self._opened[deck_id] = self.documents.entry(deck_id), deck

    def is_kept(self, deck_id: str) -> bool:
        return deck_id not in self.loose and not self.documents.unsaved(deck_id)

    def twin_of(self, deck: CustomDeck) -> str | None:
        """Raises `NotLoaded`."""
        text = _text(with_pictures_apart(self.documents.store, deck))
        alike = (
            key
            for key, s in self.documents.readable()
            if s == DeckSummary(deck.name, len(deck.excuses))
        )
        return next((key for key in alike if self.documents.read(key) == text), None)

    def delete(self, deck_id: str) -> None:
        self.documents.delete(deck_id)
        self.loose.pop(deck_id, None)
        self._opened.pop(deck_id, None)
        if self.proposed and self.proposed.id == deck_id:
            self.proposed = None


_DECK_STORES: WeakKeyDictionary[Shell, DeckStore] = WeakKeyDictionary()


def deck_store(shell: Shell) -> DeckStore:
    if shell not in _DECK_STORES:
        _DECK_STORES[shell] = DeckStore(shell.store)
    return _DECK_STORES[shell]


def link_key(sources: Sequence[DeckSource]) -> str:
    """It stays the same while the deck is corrected."""
    return " ".join(filter(None, (part for one in sources for part in (one.address, one.type))))


def save(shell: Shell, deck_id: str, deck: CustomDeck) -> None:
    deck_store(shell).store(deck_id, deck)


def delete(shell: Shell, deck_id: str) -> None:
    deck_store(shell).delete(deck_id)
    if shell.settings.party.deck.id == deck_id:
        shell.remember(party=replace(shell.settings.party, deck=DeckChoice()))
    draft = shell.drafts.open(SETUP, shell.settings.party)
    if draft.value.deck.id == deck_id:
        draft.set(replace(draft.value, deck=DeckChoice()))
    shell.visited.pop(SETUP, None)


def change(shell: Shell, deck_id: str, how: Callable[[CustomDeck], CustomDeck]) -> None:
    """Starts from the deck as it is now, so that two tabs do not undo each other's work."""
    if deck := deck_store(shell).get(deck_id):
        save(shell, deck_id, how(deck))


def snapshot(shell: Shell, deck_id: str, deck: CustomDeck) -> Callable[[], None]:
    """The way back to this deck. It holds the photos, which storage drops once no deck has them.

    Raises `NotLoaded`.
    """
    return partial(save, shell, deck_id, with_images(deck, shell.store.read_all(pictures_of(deck))))


def keep(shell: Shell, deck: CustomDeck) -> str:
    """Returns its id. Keeping the very same deck twice makes no second copy."""
    deck_id = deck_store(shell).twin_of(deck) or shell.new_id()
    save(shell, deck_id, deck)
    return deck_id


def _text(deck: CustomDeck) -> str:
    from game.decks.writing import to_document

    return json.dumps(to_document(deck), ensure_ascii=False, separators=(",", ":"))


def _read_summary(text: str) -> DeckSummary:
    label = parse(text)
    if type(label.get("format")) is int and label["format"] > FORMAT:
        raise TooNew
    return DeckSummary(decode(label.get("name") or "", str), decode(label.get("size"), int))


def _open(text: str) -> CustomDeck:
    from game.decks.documents import from_document
    from game.decks.problems import Code, Refused

    try:
        return from_document(parse(text))
    except Refused as refusal:
        code = refusal.problem.code
        raise (TooNew() if code is Code.TOO_NEW else Malformed(code)) from refusal
