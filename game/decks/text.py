"""Tidying and comparing the words of a deck."""

import re
import unicodedata

MAX_QUOTED = 60

# A terminal's colours, controls, half surrogates, and marks that draw nothing or turn text around.
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")


def tidy(words: str) -> str:
    """One line with single spaces. Tidying it again changes nothing."""
    if not (words.isascii() and words.isprintable()):
        words = unicodedata.normalize("NFC", _UNSEEN.sub("", words))
    return " ".join(words.split())


def cut(words: str, limit: int) -> str:
    return words if len(words) <= limit else words[: limit - 1].rstrip() + "…"


def quoted(words: str) -> str:
    """Enough of it to recognise in a message."""
    return cut(tidy(words[: 4 * MAX_QUOTED]), MAX_QUOTED)


def words_of(text: str) -> list[str]:
    """The first plain words, which are enough to know a title or a heading by."""
    return plain_words(text[:200])


def plain_words(text: str) -> list[str]:
    """All its words, with no capitals, accents or punctuation."""
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", _UNSEEN.sub("", text)))
    return _WORD.findall(text.casefold())


def folded(text: str) -> str:
    return " ".join(words_of(text))


def singulars(word: str) -> list[str]:
    """The word, and what it might be the plural of in English or Spanish."""
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ces", "z"), ("men", "man"))
    stems = (word.removesuffix(end) + single for end, single in endings if word.endswith(end))
    return [word, *(stem for stem in stems if len(stem) > 2)]
