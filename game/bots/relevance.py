"""Whether a story is about a card: by its words, their stems, or what they mean."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from math import log
from operator import itemgetter
from typing import NamedTuple

from game.bots import ears
from game.bots.word_table import TABLES, Meaning, WordTable, slips
from game.locales import LOADED, catalogue
from game.model.cards import Excuse, Mission

# What a word of the card is worth when a story has it.
_NAME, _HINT, _ASIDE = 1.0, 1.0, 0.6
_ENOUGH = 0.8  # for its best words together
# A word that only lies near one counts from the first of these, and in full at the second.
_NEAR, _SAME = -10, 30
# Words as common as the first rank count least, and those as rare as the second in full.
_COMMONEST, _RARE = 60, 2500
_LEAST_WEIGHT = 0.3
_WORDS_COUNTED = 3
_SHORTEST_MISSPELT = 5
_SHORTEST_MEANT = 4  # the model puts shorter words near almost anything


class Subject(NamedTuple):
    """A card's or a mission's words in one language."""

    names: tuple[str, ...]  # whole titles
    worths: tuple[tuple[str, float], ...]


def card_subject(card: Excuse, language: str) -> Subject:
    """A story may hang on the title, the line or the picture."""
    phrases = [phrase.words for phrase in card.phrases if phrase.language == language]
    # A deck's own card may be in any language, or share an id with one of the boxes.
    names = [*([card.title[language]] if phrases else card.title.values()), *phrases]
    lines = [card.text.get(language, "")] if phrases else card.text.values()
    hints = _hints(card.id, language) if phrases else ""
    picture = "" if card.image or hints else card.icon
    return _subject(tuple(names), hints, " ".join((*lines, picture)), language)


def mission_subject(mission: Mission, language: str) -> Subject:
    phrases = [phrase.words for phrase in mission.phrases if phrase.language == language]
    text = mission.text.get(language) or " ".join(mission.text.values())
    hints = _hints(mission.id, language) if phrases else ""
    return _subject(tuple(phrases or [text]), hints, text, language)


def evidence(text: str, subject: Subject, language: str) -> tuple[str, ...]:
    """The plain words that show the story to be about it, best first. None if they are too few."""
    return _evidence(text, subject, language, TABLES.get(language))


def telling(words: Iterable[str], language: str) -> list[str]:
    common = ears.listed("common", language)
    return [word for word in dict.fromkeys(words) if len(word) > 2 and word not in common]


def rarity(word: str, table: WordTable | None) -> float:
    if table is None or word not in table:
        return 1
    share = log(max(1, table.meaning(word).rank) / _COMMONEST) / log(_RARE / _COMMONEST)
    return min(1, max(_LEAST_WEIGHT, share))


def _hints(card_id: str, language: str) -> str:
    return catalogue(language).gettext(f"hints.{card_id}") if language in LOADED else ""


@lru_cache(maxsize=64)
def _subject(names: tuple[str, ...], hints: str, asides: str, language: str) -> Subject:
    worths: dict[str, float] = {}
    for text, worth in ((asides, _ASIDE), (hints, _HINT), (" ".join(names), _NAME)):
        worths |= dict.fromkeys(telling(ears.words(text), language), worth)
    return Subject(tuple(" ".join(ears.words(name)) for name in names), tuple(worths.items()))


@lru_cache(maxsize=64)
def _evidence(
    text: str, subject: Subject, language: str, table: WordTable | None
) -> tuple[str, ...]:
    said = ears.words(text)
    if named := _named(said, subject, language):
        return named
    stems = {
        ears.stem(word, language): worth
        for word, worth in sorted(subject.worths, key=itemgetter(1))
    }
    meanings = [
        (it, worth) for word, worth in subject.worths if (it := _meaning(word, language, table))
    ]
    scores = {
        word: _score(word, stems, meanings, subject, language, table)
        for word in telling(said, language)
    }
    best = sorted(filter(scores.__getitem__, scores), key=scores.__getitem__, reverse=True)
    best = best[:_WORDS_COUNTED]
    return tuple(best) if sum(scores[word] for word in best) >= _ENOUGH else ()


def _named(said: tuple[str, ...], subject: Subject, language: str) -> tuple[str, ...]:
    """A title counts whole, and a common word of it only as a noun: "a well", "my back"."""
    story, common = f" {' '.join(said)} ", ears.listed("common", language)
    before_nouns = ears.listed("determiners", language)
    nouns = {word for before, word in pairwise(said) if before in before_nouns}
    for name in filter(None, subject.names):
        words = name.split()
        if f" {name} " in story:
            return tuple(telling(words, language) or words[-1:])
        if found := common.intersection(nouns, words).difference(before_nouns):
            return (min(found),)
    return ()


def _score(
    word: str,
    stems: dict[str, float],
    meanings: list[tuple[Meaning, float]],
    subject: Subject,
    language: str,
    table: WordTable | None,
) -> float:
    if worth := stems.get(ears.stem(word, language)):
        return worth * rarity(word, table)
    if len(word) >= _SHORTEST_MISSPELT and not (table and word in table):
        meant = set(slips(word))
        if worths := [worth for known, worth in subject.worths if known in meant]:
            return max(worths)
    if len(word) < _SHORTEST_MEANT or (meaning := _meaning(word, language, table)) is None:
        return 0
    shares = (
        worth * min(1, (meaning.nearness(other) - _NEAR) / (_SAME - _NEAR))
        for other, worth in meanings
    )
    return max(0, max(shares, default=0)) * rarity(word, table)


@lru_cache(maxsize=1024)
def _meaning(word: str, language: str, table: WordTable | None) -> Meaning | None:
    """Of the word, or else of another form of it, or else of what it is a slip for."""
    if table is None:
        return None
    known = word if word in table else table.starting_with(ears.stem(word, language))
    known = known or next(iter(table.respelled(word)), None)
    return table.meaning(known) if known else None
