"""What words mean, as far as a table of them can say. `tools/word_tables` makes one a language.

A file is a line of JSON, a line of words with the commonest first, and then a row for each word:
the signs of its embedding, and a byte for how near it lies to words in general.
"""

import json
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

FOLDER = Path(__file__).with_name("tables")
BITS = 384
UNSEEN = "?"  # among the pairs, any kind of word that was never seen there
_ROW_BYTES = BITS // 8 + 1
_SHORTEST_TYPO = 5


class Meaning(NamedTuple):
    code: int
    crowding: int  # how many bits it shares with its nearest few hundred words, over half
    rank: int  # by how common it is

    def nearness(self, other: "Meaning") -> int:
        """The bits that they share, beyond what each would with its usual neighbours."""
        shared = BITS // 2 - (self.code ^ other.code).bit_count()
        return shared - (self.crowding + other.crowding) // 2


class WordTable:
    def __init__(self, content: bytes) -> None:
        header, words, self._rows = content.split(b"\n", 2)
        # How much likelier each kind of word is after each other kind than anywhere, as a log.
        self.pairs: dict[str, dict[str, float]] = json.loads(header)["pairs"]
        self._words = words.decode().split()
        self._ranks = dict(zip(self._words, range(len(self._words)), strict=True))

    def __contains__(self, word: str) -> bool:
        return word in self._ranks

    def meaning(self, word: str) -> Meaning:
        rank = self._ranks[word]
        row = self._rows[rank * _ROW_BYTES : (rank + 1) * _ROW_BYTES]
        return Meaning(int.from_bytes(row[:-1]), row[-1], rank)

    def starting_with(self, stem: str) -> str | None:
        """The first word that could be of that stem."""
        at = bisect_left(self._sorted, stem)
        found = (word for word in self._sorted[at : at + 8] if word.startswith(stem))
        return min(found, key=len, default=None)

    def respelled(self, word: str) -> list[str]:
        """The words that are one slip of a finger away, commonest first."""
        near = filter(self.__contains__, slips(word)) if len(word) >= _SHORTEST_TYPO else ()
        return sorted(set(near), key=self._ranks.__getitem__)

    @cached_property
    def _sorted(self) -> list[str]:
        return sorted(self._words)


def slips(word: str) -> Iterator[str]:
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        yield from (head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:])
        for letter in ascii_lowercase:
            yield from (head + letter + tail, head + letter + tail[1:])


class WordTables:
    """On a computer they are read from `FOLDER`. A browser has none until it adds them."""

    def __init__(self) -> None:
        self.loaded: dict[str, WordTable] = {}
        self.missed: set[str] = set()  # the languages that were asked for in vain

    def get(self, language: str) -> WordTable | None:
        if language not in self.loaded and language not in self.missed:
            self.missed.add(language)
            with suppress(OSError):
                self.add(language, (FOLDER / f"{language}.words").read_bytes())
        return self.loaded.get(language)

    def add(self, language: str, content: bytes) -> None:
        self.loaded[language] = WordTable(content)
        self.missed.discard(language)


TABLES = WordTables()
