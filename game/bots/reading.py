"""Measuring typed text, in any of the languages at once. Nothing here understands it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from game.decks.text import plain_words
from game.locales import INDEX
from game.model.cards import Excuse, Mission


def _ears(kind: str, between: str) -> str:
    return between.join(language[f"ears.{kind}"] for language in INDEX.values())


_COMMON = frozenset(_ears("common", " ").split())
_DETERMINERS = frozenset(_ears("determiners", " ").split())
_BEFORE_NOUNS = _DETERMINERS.union(_ears("my", " ").split())
_BOSS = re.compile(_ears("boss", "|"))
_FLATTERY = re.compile(rf"\b(?:{_ears('flattery', '|')})\b")
_APOLOGY = re.compile(rf"\b(?:{_ears('apology', '|')})\b")
_ENDING = re.compile(r"(?<=...)(?:ing|ed|(?:it)?[aeo]?s?)$")
_MASHED = re.compile(r"[b-df-hj-np-tv-xz]{6}|^[b-df-hj-np-tv-xz]{3,}$|asdf|qwer|zxcv|hjkl")
_STEM_LENGTH = 6
_ALIKE = 0.6


@lru_cache(maxsize=512)
def words(text: str) -> tuple[str, ...]:
    return tuple(plain_words(text))


def calls_boss(text: str) -> bool:
    pairs = pairwise(("", *words(text)))
    return any(_BOSS.fullmatch(word) and before not in _DETERMINERS for before, word in pairs)


def flatteries(text: str) -> int:
    return len(_FLATTERY.findall(" ".join(words(text))))


def apologises(text: str) -> bool:
    return bool(_APOLOGY.search(" ".join(words(text))))


def shouts(text: str) -> bool:
    return text.isupper() and len(words(text)) >= 4


def is_gibberish(text: str) -> bool:
    said = words(text)
    mashed = 2 * sum(bool(_MASHED.search(word)) for word in said) > len(said)
    stuck = len(said) >= 5 and 2 * len(set(said)) < len(said)
    return mashed or stuck or (len(said) >= 7 and _COMMON.isdisjoint(said))


def echoes(text: str, earlier: Iterable[str]) -> bool:
    said = set(words(text))
    others = (set(words(other)) for other in earlier)
    return len(said) >= 3 and any(len(said & o) >= _ALIKE * len(said | o) for o in others)


def uses(text: str, card: Excuse) -> bool:
    """A story may hang on the title, the line or the picture."""
    names = [*card.title.values(), *(phrase.words for phrase in card.phrases)]
    said = words(text)
    if any(words(name) and f" {' '.join(words(name))} " in f" {' '.join(said)} " for name in names):
        return True
    # A common word counts where it is a noun: "the well", "my back".
    nouns = {word for before, word in pairwise(said) if before in _BEFORE_NOUNS}
    if any(nouns.intersection(words(phrase.words)[1:]) for phrase in card.phrases):
        return True
    picture = "" if card.image else card.icon
    return not _stems(text).isdisjoint(_stems(*names, *card.text.values(), picture))


def reads_out(text: str, card: Excuse) -> bool:
    printed = words(" ".join((*card.title.values(), *card.text.values())))
    return len(set(words(text)).difference(printed)) < 2


def recalls(text: str, mission: Mission) -> bool:
    sources = [phrase.words for phrase in mission.phrases] or mission.text.values()
    return not _stems(text).isdisjoint(_stems(*sources))


def _stems(*texts: str) -> set[str]:
    telling = (w for text in texts for w in words(text) if len(w) > 2 and w not in _COMMON)
    return {_ENDING.sub("", word)[:_STEM_LENGTH] for word in telling}
