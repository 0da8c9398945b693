"""Unpacks the parts of a workbook that matter, unless they are past the cap on size."""

import re
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from defusedxml.ElementTree import XMLParser

from game.decks.limits import (
    MAX_CELLS,
    MAX_DEPTH,
    MAX_ROWS,
    MAX_UNPACKED,
    MEGABYTE,
    too_many_cards,
    too_many_rows,
)
from game.decks.problems import Code, Refused

MAX_PARTS = 5000
MAX_TAGS = 2 * MAX_CELLS
# openpyxl builds a slow object for each tag of the styles and the like.
MAX_OTHER_TAGS = 40_000

_UNUSED = re.compile(r"xl/(drawings|charts|pivot|theme|calcChain|externalLinks|comments)|customXml")
_OF_CELLS = re.compile(r"(xl/(worksheets/[^/]+|sharedStrings)|content)\.xml", re.IGNORECASE)
# A formula that no spreadsheet has worked out would be read as an empty cell.
_UNWORKED = re.compile(
    rb'<c (r="\w{1,12}")[^<>]{0,80}><f>([^<]{1,2000})</f>(?:<v ?/>|<v></v>)?</c>'
)


def unpacked(content: bytes) -> BytesIO:
    """A zip with no compression, whose sizes can therefore be believed."""
    with ZipFile(BytesIO(content)) as archive:
        entries = archive.infolist()
        if sum(entry.file_size for entry in entries) > MAX_UNPACKED:
            raise Refused(Code.UNPACKS_TOO_BIG, limit=MAX_UNPACKED // MEGABYTE)
        methods = {entry.compress_type for entry in entries}
        if len(entries) > MAX_PARTS or not methods <= {ZIP_STORED, ZIP_DEFLATED}:
            raise Refused(Code.BAD_WORKBOOK)
        _check_kind(archive)
        parts = {
            # With no size given, it would unpack all that a lying entry holds.
            entry.filename: archive.open(entry).read(entry.file_size)
            for entry in entries
            if entry.filename.endswith((".xml", ".rels")) and not _UNUSED.match(entry.filename)
        }
    _check_size(parts)
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, part in parts.items():
            XMLParser(target=_DepthLimit()).feed(part)
            readable = _UNWORKED.sub(rb'<c \1 t="inlineStr"><is><t>=\2</t></is></c>', part)
            archive.writestr(name, readable)
    return buffer


class _DepthLimit:
    """In a browser, freeing a deep tree of elements overflows the stack."""

    depth = 0

    def start(self, *_: object) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise Refused(Code.TOO_DEEP, limit=MAX_DEPTH)

    def end(self, *_: object) -> None:
        self.depth -= 1


def _check_kind(archive: ZipFile) -> None:
    names = archive.namelist()
    if "xl/workbook.bin" in names or "Index/Document.iwa" in names or "encrypted-package" in names:
        raise Refused(Code.OTHER_SPREADSHEET)
    if "mimetype" in names and b"opendocument.spreadsheet" in archive.open("mimetype").read(99):
        if b"<" not in archive.open("content.xml").read(4):  # as a password leaves it
            raise Refused(Code.OTHER_SPREADSHEET)
    elif not any(name.startswith("xl/") for name in names):
        raise Refused(Code.NOT_TEXT)


def _check_size(parts: dict[str, bytes]) -> None:
    tags = {name: part.count(b"<") for name, part in parts.items()}
    others = sum(count for name, count in tags.items() if not _OF_CELLS.fullmatch(name))
    if sum(tags.values()) > MAX_TAGS or others > MAX_OTHER_TAGS:
        if any(part.count(b"</row>") > MAX_ROWS for part in parts.values()):
            raise too_many_cards()
        raise too_many_rows()
