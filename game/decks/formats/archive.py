"""Opens a workbook's zip within the limits, so that openpyxl never sees a bomb."""

import re
from io import BytesIO
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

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
_OF_CELLS = re.compile(r"xl/(worksheets/[^/]+|sharedStrings)\.xml", re.IGNORECASE)
# A formula that no spreadsheet has worked out would be read as an empty cell.
_UNWORKED = re.compile(
    rb'<c (r="\w{1,12}")[^<>]{0,80}><f>([^<]{1,2000})</f>(?:<v ?/>|<v></v>)?</c>'
)


def checked_parts(content: bytes) -> dict[str, bytes]:
    if content.count(b"PK\x01\x02") > MAX_PARTS:
        raise Refused(Code.BAD_WORKBOOK)
    with ZipFile(BytesIO(content)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
            raise Refused(Code.UNPACKS_TOO_BIG, limit=MAX_UNPACKED // MEGABYTE)
        _check_kind(archive.namelist())
        parts = {}
        for entry in archive.infolist():
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise Refused(Code.BAD_WORKBOOK)
            if entry.filename.endswith((".xml", ".rels")) and not _UNUSED.match(entry.filename):
                with archive.open(entry) as packed:
                    # With no size given, it would unpack all that a lying entry holds.
                    parts[entry.filename] = packed.read(entry.file_size)
    _check_size(parts)
    for part in parts.values():
        _check_xml(part)
    return parts


def repacked(parts: dict[str, bytes]) -> BytesIO:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, part in parts.items():
            as_text = rb'<c \1 t="inlineStr"><is><t>=\2</t></is></c>'
            archive.writestr(name, _UNWORKED.sub(as_text, part))
    return buffer


def _check_kind(names: list[str]) -> None:
    if "mimetype" in names or "xl/workbook.bin" in names or "Index/Document.iwa" in names:
        raise Refused(Code.OTHER_SPREADSHEET)
    if not any(name.startswith("xl/") for name in names):
        raise Refused(Code.NOT_TEXT)


def _check_size(parts: dict[str, bytes]) -> None:
    tags = {name: part.count(b"<") for name, part in parts.items()}
    others = sum(count for name, count in tags.items() if not _OF_CELLS.fullmatch(name))
    if sum(tags.values()) > MAX_TAGS or others > MAX_OTHER_TAGS:
        if any(part.count(b"</row>") > MAX_ROWS for part in parts.values()):
            raise too_many_cards()
        raise too_many_rows()


def _check_xml(part: bytes) -> None:
    depth = 0

    def enter(*_: object) -> None:
        nonlocal depth
        depth += 1
        if depth > MAX_DEPTH:
            raise Refused(Code.TOO_DEEP, limit=MAX_DEPTH)

    def leave(*_: object) -> None:
        nonlocal depth
        depth -= 1

    def refuse(*_: object) -> None:
        raise Refused(Code.XML_ENTITIES)

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = enter, leave
    parser.StartDoctypeDeclHandler = refuse
    parser.Parse(part, True)
