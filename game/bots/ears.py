"""The words and turns of phrase that the Overlord listens for, from each language's catalogue."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from importlib import import_module

from game.decks.text import plain_words
from game.locales import INDEX

_TOKEN = re.compile(r"[^\W_][^\W_\u0300-\u036f]*(?:[\u0300-\u036f]+[^\W_]*)*|[,;:—(]+|[.!?¡¿…]+")
COMMA, STOP = ",", "."


@cache
def listed(kind: str, language: str | None = None) -> frozenset[str]:
    """With no language, those of them all."""
    codes = [language] if language else INDEX
    return frozenset(word for code in codes for word in INDEX[code][f"ears.{kind}"].split())


@cache
def pattern(kind: str, language: str | None = None) -> re.Pattern[str]:
    """For a `punctuated` text."""
    either = "|".join(INDEX[code][f"ears.{kind}"] for code in ([language] if language else INDEX))
    if "INSULT" in either:
        either = either.replace("INSULT", f"(?:{pattern('insults', language).pattern})")
    return re.compile(rf"(?<!\w)(?:{either})(?!\w)")


@lru_cache(maxsize=512)
def tokens(text: str) -> tuple[tuple[str, str], ...]:
    """Each word as it was typed and plain, and each pause as a comma or a full stop."""
    found = (
        (typed, "".join(plain_words(typed)) or (COMMA if typed[0] in ",;:—(" else STOP))
        for typed in _TOKEN.findall(text)
    )
    return tuple(found)


@lru_cache(maxsize=512)
def words(text: str) -> tuple[str, ...]:
    return tuple(plain for _, plain in tokens(text) if plain not in (COMMA, STOP))


def punctuated(text: str) -> str:
    """Plain words and pauses, with a space before each."""
    return "".join(f" {plain}" for _, plain in tokens(text))


def language_of(text: str) -> str:
    """By its commonest words, or else by its begging. The first language wins a tie."""

    def signs(code: str) -> tuple[int, bool]:
        common = sum(map(listed("common", code).__contains__, words(text)))
        return common, bool(pattern("apology", code).search(punctuated(text)))

    return max(INDEX, key=signs)


def kind_of(word: str, language: str) -> str:
    """A common word is a kind of its own, and any other goes by its ending."""
    if word in (COMMA, STOP) or word in listed("common", language):
        return word
    endings = (end for end in _endings(language) if word.endswith(end) and word[len(end) + 1 :])
    return f"-{next(endings, '')}"


@lru_cache(maxsize=4096)
def stem(word: str, language: str) -> str:
    """Of a plain word."""
    return _stemmer(language)(word)


@cache
def _endings(language: str) -> list[str]:
    return INDEX[language]["ears.endings"].split()


@cache
def _stemmer(language: str) -> Callable[[str], str]:
    """Only that language's module is imported, since a browser has no others."""
    name = INDEX[language]["ears.stemmer"]
    stemmer = getattr(import_module(f"snowballstemmer.{name}_stemmer"), f"{name.title()}Stemmer")
    stem_word: Callable[[str], str] = stemmer().stemWord
    return stem_word
