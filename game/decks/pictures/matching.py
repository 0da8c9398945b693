"""Matches words, in English or Spanish, against the names of the pictures."""

from dataclasses import dataclass
from functools import cache
from itertools import chain, pairwise

from game.decks.pictures.names import LISTED
from game.decks.pictures.vocabulary import NOUNS
from game.decks.text import singulars, words_of
from game.model.cards import CardType

NAMES = frozenset(LISTED.split())
STOCK_SIZE = 5

# What follows one of these only describes the noun before it.
_LINKS = "of in on at from with for to that who and de del en con sin para por que y"
_NOT_NOUNS = (
    "the a an your my our his her one two three old new big great little small very bad good no"
    " not all up down out off over red black white green dark lost last first el la los las un"
    " una tu mi su al son sea pie real fin mal gran dos tres card"
)
_ENGLISH_ONLY = frozenset({"the", "of", "an", "your", "and", "with"})
_LINKING = frozenset(_LINKS.split())
_VAGUE = frozenset(_NOT_NOUNS.split()) | _LINKING


@dataclass(frozen=True)
class Noun:
    icon: str
    type: CardType
    english: tuple[str, ...]
    spanish: tuple[str, ...]


def noun_in(title: str) -> Noun | None:
    """What the title is about: the sword in "Dragon Sword" and in "La espada del dragón"."""
    words = words_of(title)
    end = next((at for at, word in enumerate(words) if at and word in _LINKING), len(words))
    english, spanish = _dictionaries()
    if _ENGLISH_ONLY.intersection(words):
        spanish = {}  # "The Frying Pan" is not bread.
    for part in (words[:end], words[end:]):
        if noun := _first_known(part, spanish) or _first_known(part[::-1], english):
            return noun
    return None


def icon_for(title: str, noun: Noun | None) -> str | None:
    words = words_of(title)
    pairs = ["-".join(words), *map("-".join, pairwise(words))]
    if exact := next((name for name in pairs if "-" in name and name in NAMES), None):
        return exact
    if noun:
        return noun.icon
    forms = (form for word in reversed(words) if word not in _VAGUE for form in singulars(word))
    return next((_by_word()[form][0] for form in forms if form in _by_word()), None)


def type_of_icon(icon: str) -> CardType | None:
    return next((noun.type for noun in _nouns() if noun.icon == icon), None)


@cache
def stock(kind: CardType) -> tuple[str, ...]:
    """Pictures that suit any card of a type."""
    return tuple(noun.icon for noun in _nouns() if noun.type is kind)[:STOCK_SIZE]


def search(query: str, limit: int = 60) -> list[str]:
    """The best matches first. With no query, some of every type."""
    words = words_of(query)
    if not words:
        by_type = ([noun.icon for noun in _nouns() if noun.type is kind] for kind in CardType)
        ranked = sorted(chain.from_iterable(map(enumerate, by_type)))
        return [icon for _, icon in ranked[:limit]]
    matches = [_matches(word) for word in [w for w in words if w not in _VAGUE] or words]
    exact = [name] if len(words) > 1 and (name := "-".join(words)) in NAMES else []
    matches = [dict.fromkeys(exact), *matches]
    found = dict.fromkeys(chain.from_iterable(matches))
    return sorted(found, key=lambda name: -sum(name in match for match in matches))[:limit]


def _matches(word: str) -> dict[str, None]:
    forms = singulars(word)
    nouns = [known[form] for known in _dictionaries() for form in forms if form in known]
    begun = [noun for noun in _nouns() if any(name.startswith(word) for name in noun.spanish)]
    whole = (_by_word().get(form, []) for form in [*forms, *(noun.english[0] for noun in nouns)])
    partial = sorted(name for name in NAMES if word in name)
    return dict.fromkeys(chain((n.icon for n in nouns), *whole, (n.icon for n in begun), partial))


def _first_known(words: list[str], known: dict[str, Noun]) -> Noun | None:
    return next((known[form] for word in words for form in singulars(word) if form in known), None)


@cache
def _nouns() -> tuple[Noun, ...]:
    return tuple(
        _noun(line, kind) for kind, lines in NOUNS.items() for line in lines.strip().splitlines()
    )


def _noun(line: str, kind: CardType) -> Noun:
    icon, words = line.split(":")
    english, spanish = words.split("/")
    return Noun(icon, kind, tuple(english.split()), tuple(spanish.split()))


@cache
def _dictionaries() -> tuple[dict[str, Noun], dict[str, Noun]]:
    english = {word: noun for noun in _nouns() for word in noun.english}
    spanish = {word: noun for noun in _nouns() for word in noun.spanish}
    return english, spanish


@cache
def _by_word() -> dict[str, list[str]]:
    """The names that hold each word, the plainest first."""
    index: dict[str, list[str]] = {}
    for name in sorted(NAMES, key=lambda name: (name.count("-"), len(name), name)):
        for word in name.split("-"):
            if len(word) > 2:
                index.setdefault(word, []).append(name)
    return index
