"""Hiding rude words, for a room of strangers."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby
from zlib import crc32

MASK = "*"
RUDE_WORDS_FILE = "rude-words"  # in app.zip, one a line
_WORD = re.compile(r"(?:[^\W_]|[@$\u0300-\u036f\u00ad\u200b-\u200d\u2060]|!(?=[^\W_]))+")
# The pieces of a name such as "xXRudeWord99".
_PIECE = re.compile(r"[A-ZÑ]?[^\WA-ZÑ\d_]+|[A-ZÑ]+(?![a-z])")
_DISGUISES = str.maketrans("013457@$!аеорсухі", "oieastasiaeopcyxi")
_LONGEST_PHRASE = 4
_LONGEST_SPELLING = 12
_SHORTEST_START = 3

_Span = tuple[int, int]


def folded(word: str) -> str:
    """Without case, accents or disguises. The tilde stays, or "año" and "cono" would be rude."""
    letters = unicodedata.normalize("NFKD", word.casefold()).replace("n\u0303", "ñ")
    kept = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return kept if kept.isdigit() else kept.translate(_DISGUISES)


class WordFilter:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = {folded(word) for word in words}

    @cached_property
    def _starts(self) -> set[str]:
        words = (word for word in self._words if " " not in word)
        return {word[:end] for word in words for end in range(_SHORTEST_START, len(word))}

    def masked(self, text: str) -> str:
        """Of the same length."""
        for start, end in list(self._rude_spans(text)):
            text = text[:start] + re.sub(r"\S", MASK, text[start:end]) + text[end:]
        return text

    def fit_name(self, name: str) -> str:
        """A rude one gives way to one that can be said, and reads the same in both languages."""
        return name if self.masked(name) == name else f"Anon {crc32(name.encode()) % 900 + 100}"

    def masked_so_far(self, text: str) -> str:
        """For a text that is being typed, whose last word waits while it may yet turn out rude."""
        *_, last = None, *_WORD.finditer(text)
        unsure = last and last.end() == len(text) and folded(last[0]) in self._starts
        return self.masked(text[: last.start()] if last and unsure else text)

    def _rude_spans(self, text: str) -> Iterator[_Span]:
        words = list(_WORD.finditer(text))
        plain = [folded(word[0]) for word in words]
        for first, word in enumerate(words):
            for last in range(first, min(first + _LONGEST_PHRASE, len(words))):
                if self._is_rude(" ".join(plain[first : last + 1])):
                    yield word.start(), words[last].end()
            if any(self._is_rude(folded(piece)) for piece in _PIECE.findall(word[0])):
                yield word.span()
        for is_letter, run in groupby(words, lambda word: len(word[0]) == 1):
            if is_letter:
                yield from self._spelled_out(list(run))

    def _spelled_out(self, letters: list[re.Match[str]]) -> Iterator[_Span]:
        for first in range(len(letters)):
            for length in range(_SHORTEST_START, min(_LONGEST_SPELLING, len(letters) - first) + 1):
                run = letters[first : first + length]
                if folded("".join(letter[0] for letter in run)) in self._words:
                    yield run[0].start(), run[-1].end()

    def _is_rude(self, word: str) -> bool:
        drawn_out = (re.sub(r"(.)\1{2,}", short, word) for short in (r"\1", r"\1\1"))
        return any(not self._words.isdisjoint((w, w.removesuffix("s"))) for w in (word, *drawn_out))
