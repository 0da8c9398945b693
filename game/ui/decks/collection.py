"""This device's decks: those that it keeps, and those that it holds only while the page is open."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from game.decks.choice import DeckChoice
from game.decks.custom import CustomDeck
from game.session.codec import Malformed, decode, parse
from game.session.documents import TooNew
from game.session.drawer import Drawer
from game.session.storage import Storage, Trouble
from game.ui.frame import Notice
from game.ui.shell import Shell

if TYPE_CHECKING:
    from game.ui.decks.importing import Import

# Browsers give a site about five million characters, and a saved game holds a copy of its deck.
# So the decks, with the largest counted twice, must leave room for play.
ROOM_FOR_DECKS = 4_000_000


@dataclass(frozen=True)
class Spine:
    """What a list of decks shows."""

    name: str
    size: int


class Collection:
    def __init__(self, storage: Storage) -> None:
        self.drawer = Drawer(storage, "deck", "", self._spine)
        self.loose: dict[str, CustomDeck] = {}  # not stored, or changed since it was
        self.proposed: DeckChoice | None = None  # by a link or a deck's Play button
        self.imports: dict[str, Import] = {}  # by the value of the URL's `deck`
        self.settled: set[str] = set()  # the values that the player has been asked about
        self._opened: dict[str, tuple[str, CustomDeck]] = {}
        self._spines: dict[int, Spine] = {}

    def spines(self) -> dict[str, Spine]:
        loose = {key: Spine(deck.name, len(deck.excuses)) for key, deck in self.loose.items()}
        spines = dict(self.drawer.readable()) | loose
        return dict(sorted(spines.items(), key=lambda entry: entry[1].name.casefold()))

    def get(self, deck_id: str) -> CustomDeck | None:
        """As it is now, even if another tab has changed it."""
        if deck_id in self.loose:
            return self.loose[deck_id]
        if (text := self.drawer.read(deck_id)) is None:
            return None
        if self._opened.get(deck_id, ("",))[0] != text or not text:
            try:
                self._opened[deck_id] = (text, _open(text))
            except (Malformed, TooNew) as error:
                self.drawer.mark_unreadable(deck_id, error)
                return None
        return self._opened[deck_id][1]

    def store(self, deck_id: str, deck: CustomDeck) -> Trouble | None:
        """A deck that cannot be stored stays loose."""
        text = _text(deck)
        trouble = self.drawer.write(deck_id, text) if self._fits(deck_id, text) else Trouble.FULL
        if trouble:
            self.loose[deck_id] = deck
        else:
            self.loose.pop(deck_id, None)
            self._opened[deck_id] = (text, deck)
        return trouble

    def twin_of(self, deck: CustomDeck) -> str | None:
        text = _text(deck)
        return next((key for key in self.drawer.contents() if self.drawer.read(key) == text), None)

    def delete(self, deck_id: str) -> None:
        self.drawer.delete(deck_id)
        self.loose.pop(deck_id, None)
        if self.proposed and self.proposed.id == deck_id:
            self.proposed = None

    def _fits(self, deck_id: str, text: str) -> bool:
        sizes = {key: len(self.drawer.read(key) or "") for key in self.drawer.contents()}
        shrinks = len(text) <= sizes.get(deck_id, 0)
        sizes[deck_id] = len(text)
        return shrinks or sum(sizes.values()) + max(sizes.values()) <= ROOM_FOR_DECKS

    def _spine(self, text: str) -> Spine:
        if (key := hash(text)) not in self._spines:
            self._spines[key] = _read_spine(text)
        return self._spines[key]


_COLLECTIONS: WeakKeyDictionary[Shell, Collection] = WeakKeyDictionary()


def collection(shell: Shell) -> Collection:
    if shell not in _COLLECTIONS:
        _COLLECTIONS[shell] = Collection(shell.device.storage)
    return _COLLECTIONS[shell]


def save(shell: Shell, deck_id: str, deck: CustomDeck) -> None:
    if trouble := collection(shell).store(deck_id, deck):
        shell.notify(Notice(f"decks.storage.{trouble}"))


def change(shell: Shell, deck_id: str, how: Callable[[CustomDeck], CustomDeck]) -> None:
    """Starts from the deck as it is now, so that two tabs do not undo each other's work."""
    if deck := collection(shell).get(deck_id):
        save(shell, deck_id, how(deck))


def keep(shell: Shell, deck: CustomDeck) -> str:
    """Returns its id. Keeping the very same deck twice makes no second copy."""
    deck_id = collection(shell).twin_of(deck) or shell.new_id()
    save(shell, deck_id, deck)
    return deck_id


def _text(deck: CustomDeck) -> str:
    from game.decks.writing import to_document

    return json.dumps(to_document(deck), ensure_ascii=False, separators=(",", ":"))


def _read_spine(text: str) -> Spine:
    document = parse(text)
    if not isinstance(document, dict) or not isinstance(document.get("excuses"), list):
        return Spine((deck := _open(text)).name, len(deck.excuses))  # which will say what is wrong
    return Spine(decode(document.get("name", ""), str), len(document["excuses"]))


def _open(text: str) -> CustomDeck:
    from game.decks.documents import from_document
    from game.decks.problems import Code, Refused

    try:
        return from_document(parse(text))
    except Refused as refusal:
        code = refusal.problem.code
        raise (TooNew() if code is Code.TOO_NEW else Malformed(code)) from refusal
