"""Bringing one deck into another: as a corrected version of it, or as more cards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from game.decks.checking import with_free_ids
from game.decks.custom import Credit, CustomDeck
from game.decks.limits import MAX_TEXT
from game.decks.text import cut
from game.model.cards import Excuse, Mission, Text

T = TypeVar("T", Excuse, Mission)


@dataclass(frozen=True)
class Changes:
    """Cards and missions alike. A card is the same one if it kept its title, line or image."""

    new: int
    changed: int
    gone: int
    same: int

    @property
    def kinship(self) -> float:
        """The share of the bigger deck that is in both."""
        shared = self.changed + self.same
        return shared / (shared + max(self.new, self.gone) or 1)


def changes(old: CustomDeck, new: CustomDeck) -> Changes:
    tally = _tally(old.excuses, new.excuses) + _tally(old.missions, new.missions)
    return Changes(tally["new"], tally["changed"], tally["gone"], tally["same"])


def overwritten(old: CustomDeck, new: CustomDeck) -> list[Excuse]:
    """The old cards whose words or photo an update would lose."""
    kept = {(_name(card), _plain(card.text), card.image) for card in updated(old, new).excuses}
    return [it for it in old.excuses if (_name(it), _plain(it.text), it.image) not in kept]


def updated(old: CustomDeck, new: CustomDeck) -> CustomDeck:
    """Under the old name. A version with no pictures at all, as from a list, keeps the old ones."""
    cards = new.excuses
    if not any(card.image for card in cards):
        cards = tuple(
            replace(card, image=was.image, framing=was.framing) if was else card
            for card, was in zip(cards, _counterparts(old.excuses, cards), strict=True)
        )
    return CustomDeck(old.name, cards, new.missions, new.source or old.source)


def extended(old: CustomDeck, new: CustomDeck) -> CustomDeck:
    """Nothing is lost or doubled. Two jokes under one title are two cards."""
    cards = list(old.excuses)
    places: dict[str, list[int]] = {}
    for at, card in enumerate(cards):
        places.setdefault(_name(card), []).append(at)
    more: list[Excuse] = []
    for card in new.excuses:
        twin = next((at for at in places.get(_name(card), ()) if _agree(cards[at], card)), None)
        if twin is None:
            more.append(card)
        else:
            cards[twin] = _completed(cards[twin], card)
    known = {_name(mission) for mission in old.missions}
    missions = [mission for mission in new.missions if _name(mission) not in known]
    return CustomDeck(
        old.name,
        (*cards, *with_free_ids(more, cards)),
        (*old.missions, *with_free_ids(missions, old.missions)),
        _both(old.source, new.source),
    )


def _tally(old: tuple[T, ...], new: tuple[T, ...]) -> Counter[str]:
    tally = Counter(
        "new" if was is None else "same" if _looks(was) == _looks(item) else "changed"
        for item, was in zip(new, _counterparts(old, new), strict=True)
    )
    tally["gone"] = len(old) - tally["same"] - tally["changed"]
    return tally


def _counterparts(old: tuple[T, ...], new: tuple[T, ...]) -> list[T | None]:
    """For each of the new, the old one that it stands for. None is taken twice."""
    found: list[T | None] = [None] * len(new)
    taken: set[T] = set()
    for key in (lambda it: (_name(it), _rest(it)), _name, _rest):
        free: dict[object, list[T]] = {}
        for item in reversed(old):
            if item not in taken and key(item):
                free.setdefault(key(item), []).append(item)
        for at, item in enumerate(new):
            if found[at] is None and (alike := free.get(key(item))):
                taken.add(was := alike.pop())
                found[at] = was
    return found


def _name(item: Excuse | Mission) -> str:
    return _plain(item.title if isinstance(item, Excuse) else item.text)


def _rest(item: Excuse | Mission) -> str:
    """Not the id, since unrelated decks number their cards alike."""
    return (_plain(item.text) or item.image) if isinstance(item, Excuse) else ""


def _plain(text: Text) -> str:
    return text["en"].casefold()


def _looks(item: Excuse | Mission) -> object:
    if isinstance(item, Mission):
        return item.text
    return item.title, item.text, item.type, item.image or item.icon, item.framing


def _agree(one: Excuse, other: Excuse) -> bool:
    """In whatever both of them have."""
    pairs = (_plain(one.text), _plain(other.text)), (one.image, other.image)
    return all(a == b or not (a and b) for a, b in pairs)


def _completed(card: Excuse, other: Excuse) -> Excuse:
    card = card if _plain(card.text) else replace(card, text=other.text)
    return card if card.image else replace(card, image=other.image, framing=other.framing)


def _both(one: Credit | None, other: Credit | None) -> Credit | None:
    """A licence may ask for credit, so neither source is dropped."""
    if not (one and other):
        return one or other
    names, licences = _joined((one.name, other.name)), _joined((one.license, other.license))
    return Credit(names, one.url or other.url, licences)


def _joined(lists: Iterable[str]) -> str:
    parts = dict.fromkeys(part for words in lists for part in words.split("; ") if part)
    return cut("; ".join(parts), MAX_TEXT)
