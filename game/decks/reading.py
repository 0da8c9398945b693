"""Reads a deck in any format. What a file holds counts for more than what it is called."""

import re
from contextlib import suppress
from functools import partial

from game.decks.assembling import first_reading
from game.decks.corrections import AS_GUESSED, Choices
from game.decks.custom import Credit
from game.decks.documents import read_document
from game.decks.drafts import Drafts, Reading, Shape, Standing
from game.decks.formats.anki import is_anki, read_anki
from game.decks.formats.chats import messages
from game.decks.formats.delimited import (
    evident_separator,
    likely_separator,
    read_delimited,
    with_separators,
)
from game.decks.formats.json_text import looks_like_json, parse_json, parse_json5
from game.decks.formats.lines import Line, filled_lines, with_plain_line_ends
from game.decks.formats.lists import read_list
from game.decks.formats.web_page import read_web_page
from game.decks.images import lift_images
from game.decks.limits import MAX_BYTES, MAX_NAME, check_size
from game.decks.problems import Code, Refused
from game.decks.steps import CHARDET, JSON5, WIKITEXT, WORKBOOKS, Install, Steps, at_once
from game.decks.text import cut

# Offered every code page, chardet takes a short Spanish list for Polish or Russian.
ENCODINGS = (
    *("ascii", "utf_8", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be"),
    *("utf_32", "utf_32_le", "utf_32_be", "cp1252", "mac_roman", "cp850"),
)

_ZIP, _OLD_OFFICE, _RICH_TEXT = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf"
# chardet rates a few English or Spanish titles above 0.05, and another script near 0.001.
_DOUBTFUL = 0.01
_COMMENTS = r"\s*+(?:<!--.{0,2000}?-->\s*+)*+"
_WEB_PAGE = re.compile(rf"(?is){_COMMENTS}<(?:!doctype|html|head|body|\?xml|table|meta)\b")
_PIECE_OF_HTML = re.compile(rf"(?is){_COMMENTS}<(?:[uod]l|li|div|p|h[1-6]|section|google-sheets)\b")
_WIKI_SIGNS = re.compile(r"\[\[|\{[{|]|^(?:[*#]|==)", re.MULTILINE)
_WIKI_BLOCK = re.compile(r"(?:^[ :]{0,9}|>)\{\||^\{\{[^{}|\n]{1,99}\|", re.MULTILINE)
_WIKI_MARKUP = re.compile(
    r"\[\[[^\n\[]{1,300}\]\]|\{\{ ?[^\W\d][^\n{]{0,300}[}|\n]|'''|''\w"
    r"|<(?:ref|gallery|tabber|nowiki|!--)"
    r"|\[https?://|^==[^\n]{1,200}==[ \t]{0,9}$|^[*#][*#:][*#]* ?\w[^*#\n]*\n[*#] ?\w"
    r"|^[*#][^\n]{0,300}&#?\w{2,8};|^; ?\w[^\n;]{0,200}\s:",
    re.MULTILINE,
)
_SNIFFED = 200_000
_JSON_ENDINGS = ("json", "json5")
_HTML_ENDINGS = ("html", "htm", "xhtml")
_TABLE_ENDINGS = ("csv", "tsv", "tab")
_WIKI_ENDINGS = ("wiki", "wikitext", "mediawiki", "mw")


def read(content: bytes | str, file_name: str = "", choices: Choices = AS_GUESSED) -> Reading:
    """Raises `Refused`, and nothing else."""
    return at_once(import_content(content, file_name, choices))


def library_for(content: bytes | str, file_name: str = "") -> str | None:
    """The library that its format needs, if any. Bytes need chardet to tell."""
    with suppress(Refused):
        for step in import_content(content, file_name):
            if isinstance(step, Install) and step.library != CHARDET:
                return step.library
    return None


def import_content(
    content: bytes | str,
    file_name: str = "",
    choices: Choices = AS_GUESSED,
    credit: Credit | None = None,
) -> Steps[Reading]:
    """`read`, for a caller who installs each library only when it is asked for."""
    content, images = lift_images(content)
    check_size(len(content))
    found = Drafts()
    if isinstance(content, bytes) and content.startswith(_ZIP):
        yield Install(WORKBOOKS)
        from game.decks.formats.workbook import read_workbook

        read_workbook(content, found)
    else:
        text, is_sure = yield from _text_of(content)
        text = with_plain_line_ends(text)
        if damaged := re.search("\ufffd" if is_sure else r"[^\0-\x7f]", text):
            found.note(Code.DAMAGED_TEXT, text.count("\n", 0, damaged.start()) + 1)
        yield from _read_text(text, file_name.rpartition(".")[2].lower(), found)
    stem = file_name.rpartition(".")[0] or file_name
    found.spare_name, found.spare_source = cut(stem.replace("_", " "), MAX_NAME), credit
    return (yield from first_reading(found, choices, images=images))


def import_copied(text: str, html: str) -> Steps[Reading]:
    """The clipboard holds both. Its HTML keeps a table's cells and a list's items apart."""
    # One column of a sheet is a list, which its text gives just as well.
    if re.search(r"(?i)<(?:li|dt|th|h[1-6])\b", html) or ("<table" in html and "\t" in text):
        with suppress(Refused):
            check_size(len(html))
            read_web_page(html, found := Drafts())
            if any(block.standing is Standing.CARDS for block in found.blocks):
                return (yield from first_reading(found, AS_GUESSED))
    return (yield from import_content(text))


def is_web_page(text: str) -> bool:
    """Wikitext may begin with a tag too."""
    is_piece = _PIECE_OF_HTML.match(text) and not _WIKI_SIGNS.search(text, 0, _SNIFFED)
    return bool(_WEB_PAGE.match(text) or is_piece)


def _text_of(content: bytes | str) -> Steps[tuple[str, bool]]:
    """And whether its encoding is beyond doubt."""
    if isinstance(content, str):
        check_size(len(content.encode(errors="replace")))
        return content, True
    if content.startswith(_OLD_OFFICE):
        raise Refused(Code.OTHER_SPREADSHEET)
    yield Install(CHARDET)
    from chardet import detect

    guess = detect(content, max_bytes=MAX_BYTES, include_encodings=ENCODINGS)
    if guess["encoding"] is None or content.startswith(_RICH_TEXT):
        raise Refused(Code.NOT_TEXT)
    text = content.decode(guess["encoding"], "replace")
    return text.rstrip("\0\x1a"), guess["confidence"] > _DOUBTFUL


def _read_text(text: str, ending: str, found: Drafts) -> Steps[None]:
    if looks_like_json(text) or (ending in _JSON_ENDINGS and text.lstrip().startswith(("{", "["))):
        return read_document((yield from _parsed(text)), found)
    if is_web_page(text) or (ending in _HTML_ENDINGS and "</" in text):
        return _read_web_page(text, found)
    if is_anki(text):
        return read_anki(filled_lines(text), found)
    starts_as_csv = evident_separator([Line(1, text.partition("\n")[0])]) in (",", ";", "\t")
    if ending in _WIKI_ENDINGS or (_WIKI_BLOCK.search(text) and not starts_as_csv):
        return (yield from _read_wikitext(text, found))
    lines = filled_lines(text)
    if not starts_as_csv and (said := messages(lines, found)) is not None:
        return read_list(said, found)
    lines = with_separators(lines)
    separator = evident_separator(lines)
    if not separator and ending not in _TABLE_ENDINGS and _WIKI_MARKUP.search(text, 0, _SNIFFED):
        return (yield from _read_wikitext(text, found))
    if separator := separator or likely_separator(lines, saved_as_table=ending in _TABLE_ENDINGS):
        found.offer(Shape.TABLE, "", partial(read_delimited, lines, separator))
        return None
    return read_list(lines, found)


def _read_web_page(html: str, found: Drafts) -> None:
    read_web_page(html, found)
    if not found.blocks:
        raise Refused(Code.WEB_PAGE)


def _parsed(text: str) -> Steps[object]:
    try:
        return parse_json(text)
    except Refused as refused:
        if refused.problem.code is not Code.BAD_JSON:
            raise
    yield Install(JSON5)
    return parse_json5(text)


def _read_wikitext(text: str, found: Drafts) -> Steps[None]:
    yield Install(WIKITEXT)
    from game.decks.wiki.wikitext import read_wikitext

    read_wikitext(text, found)
