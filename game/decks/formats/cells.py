"""A table's cells, and the light markup that people leave in them."""

import re
from contextlib import suppress
from dataclasses import dataclass

# Around a link or bold words, which no separator inside them may split. `tidy` removes them.
OPEN, CLOSE = "\x02", "\x03"

BULLET = re.compile(
    r"\s*(?:[•◦▪▫‣⁃●○■□►▶→➤✓✔☐☑·\uf0b7]\s*|[-–—*+>]\s+|\(?\d{1,4}(?:\.-|[.)]| ?[-–])\s+)"
    r"(?:\[[ xX]\]\s+)?"
)
_NOTE = re.compile(r"<ref\b[^<>]{0,200}/>|<ref\b[^<>]{0,200}>[^<]{0,2000}</ref>")
_SPANS = tuple(
    re.compile(pattern)
    for pattern in (
        r"\[\[(?:[^][|]{1,200}\|)?(?P<words>[^][|]{1,200})\]\]",
        r"\[(?P<words>[^][]{1,200})\]\(https?://[^\s)]{1,500}\)",
        r"('{5}|'{3}|'{2})(?P<words>[^'\s].{0,300}?)\1",
        r"(?<![\w*])(\*{1,3}|__)(?P<words>[^*_\s](?:[^*]{0,300}?[^*\s])?)\1(?![\w*])",
    )
)
_LONGEST_MARKED = 1500
_MARKUP = re.compile(r"[\[*<]|''|__")

# Where a semicolon is the separator, what follows one begins a cell too.
_FORMULA = r"(?=[\s\"']{0,400}[-=+@－＝＋＠])"
_TO_GUARD = re.compile(rf"(^|;){_FORMULA}")
_GUARDED = re.compile(rf"(^|;)'{_FORMULA}")


@dataclass(frozen=True)
class Cell:
    text: str = ""
    page: str = ""
    file: str = ""


@dataclass(frozen=True)
class Row:
    number: int
    cells: tuple[Cell, ...]
    is_header: bool = False  # so marked by a wiki
    is_banner: bool = False  # one cell across a wiki table

    @property
    def filled(self) -> list[str]:
        return [cell.text for cell in self.cells if cell.text]

    def cell(self, at: int) -> Cell:
        return self.cells[at] if at < len(self.cells) else Cell()


def marked(text: str) -> Cell:
    """With links and emphasis, of a wiki or of Markdown, reduced to their words."""
    if "Ã" in text or "Â" in text or "â€" in text:
        # UTF-8 that a spreadsheet once opened as Windows-1252.
        with suppress(UnicodeError):
            text = text.encode("cp1252").decode()
    if _MARKUP.search(text):
        # No card holds so much, so the rest would be cut in any case.
        text = _NOTE.sub("", text[:_LONGEST_MARKED])
        for span in _SPANS:
            text = span.sub(rf"{OPEN}\g<words>{CLOSE}", text)
    return Cell(text)


def unmarked(text: str) -> str:
    return text.replace(OPEN, "").replace(CLOSE, "").strip()


def without_bullet(text: str) -> str:
    bullet = BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def guarded(text: str) -> str:
    """With the apostrophe that stops a spreadsheet from taking it for a formula."""
    return _TO_GUARD.sub(r"\1'", text)


def unguarded(text: str) -> str:
    return _GUARDED.sub(r"\1", text) if "'" in text else text
