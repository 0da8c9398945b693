"""The manner of typed text: its rudeness, its respect, and whether it is language at all."""

import re
from collections.abc import Collection, Iterable
from enum import Enum, auto
from itertools import pairwise

from game.bots import ears
from game.bots.ears import COMMA, STOP, words
from game.bots.word_table import TABLES, UNSEEN, WordTable

_MASHED = re.compile(r"[b-df-hj-np-tv-xz]{6}|^[b-df-hj-np-tv-xz]{3,}$|asdf|qwer|zxcv|hjkl")
_PAUSES = (COMMA, STOP)
_ALIKE = 0.6
_SHARED_PHRASING = 0.6
FEWEST_TO_WEIGH = 6  # words
_KNOWN_SHARE = 0.7
# How much likelier than chance a text's order of words is, as a mean of logs.
_SURELY_SALAD, _MAYBE_SALAD = -0.55, -0.35
_WORST_STEP = -1.5  # the game's sentences are too few to call any pair of words impossible
_FEWEST_COMMON = 0.15  # the share of small words below which a text is only a list


class Sense(Enum):
    SOUND = auto()
    FOREIGN = auto()  # there is no table to tell by
    DOUBTFUL = auto()
    NONSENSE = auto()


def found(kind: str, text: str, language: str | None = None) -> list[str]:
    return [
        match[0].strip() for match in ears.pattern(kind, language).finditer(ears.punctuated(text))
    ]


def calls_boss(text: str) -> str:
    """The word, where it is said to the Overlord and not of somebody else."""
    said = [STOP, *(plain for _, plain in ears.tokens(text)), STOP]
    for at, word in enumerate(said):
        if not ears.pattern("boss").fullmatch(word):
            continue
        clause = (
            " ".join(said[max(0, at - 3) : at]).rpartition(STOP)[2].rpartition(COMMA)[2].split()
        )
        hailed = not clause or (len(clause) < 3 and clause[-1] in ears.listed("interjections"))
        if hailed or (said[at + 1] in _PAUSES and ears.listed("determiners").isdisjoint(clause)):
            return word
    return ""


def may_be_rude(text: str, language: str) -> bool:
    """A dig, or a rude name that stands alone or in a sentence that speaks to the Overlord."""
    if found("jibe", text, language) or found("defiance", text, language):
        return True
    plain = ears.pattern("flattery").sub("", ears.punctuated(text))
    insult, you = ears.pattern("insults", language), ears.listed("you", language)
    addressed = [part for part in plain.split(STOP) if not you.isdisjoint(part.split())]
    alone = [part for part in re.split("[,.]", plain) if len(part.split()) <= 2]
    return any(map(insult.search, addressed + alone))


def denies(text: str, card_words: Collection[str], language: str) -> bool:
    marked = " ".join("CARD" if w in card_words else w for w in ears.punctuated(text).split(" "))
    return bool(ears.pattern("denial", language).search(marked))


def shouts(text: str) -> bool:
    return text.isupper() and len(words(text)) >= 4


def sense(text: str, language: str) -> Sense:
    said, table = words(text), TABLES.get(language)
    mashed = sum(bool(_MASHED.search(word)) for word in said)
    if 2 * mashed > len(said) or (len(said) >= 5 and 2 * len(set(said)) < len(said)):
        return Sense.NONSENSE
    if (
        mashed > 1
        or found("broken", text, language)
        or any(a == b == c for a, b, c in zip(said, said[1:], said[2:], strict=False))
    ):
        return Sense.DOUBTFUL
    long = [word for word in said if len(word) > 2]
    if table is None or sum(word in table for word in long) < _KNOWN_SHARE * len(long):
        return Sense.FOREIGN if len(long) < len(said) or table is None else Sense.DOUBTFUL
    if len(said) < FEWEST_TO_WEIGH:
        return Sense.SOUND
    order = fluency(text, language, table)
    if order < _SURELY_SALAD:
        return Sense.NONSENSE
    listing = sum(map(ears.listed("common", language).__contains__, said)) / len(said)
    odd = order < _MAYBE_SALAD or listing < _FEWEST_COMMON
    return Sense.DOUBTFUL if odd else Sense.SOUND


def fluency(text: str, language: str, table: WordTable) -> float:
    kinds = [ears.kind_of(plain, language) for _, plain in ears.tokens(text)]
    steps = (pair for pair in pairwise((STOP, *kinds, STOP)) if pair != (STOP, STOP))
    rows = ((table.pairs.get(first, {}), second) for first, second in steps)
    odds = [max(_WORST_STEP, row.get(second, row.get(UNSEEN, 0))) for row, second in rows]
    return sum(odds) / len(odds)


def echoes(text: str, earlier: Iterable[str]) -> bool:
    """The same words, or the same phrasing round another card."""
    said, phrasing = set(words(text)), set(pairwise(words(text)))

    def is_alike(other: tuple[str, ...]) -> bool:
        pairs = len(phrasing.intersection(pairwise(other)))
        reworded = len(said.intersection(other)) >= _ALIKE * len(said.union(other))
        return reworded or pairs >= max(5, _SHARED_PHRASING * len(phrasing))

    return len(said) >= 3 and any(is_alike(words(other)) for other in earlier)
