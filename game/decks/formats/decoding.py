"""From bytes to text, in whichever usual encoding they were saved."""

import codecs
import re
from contextlib import suppress

# Imported by name, so that the build ships them.
from encodings import cp850, cp1252, mac_roman, utf_16_be, utf_16_le, utf_32_be, utf_32_le

from game.decks.problems import Code, Refused

UNREADABLE = "\ufffd"

_SAMPLE = 20_000
_MARKS = (
    (codecs.BOM_UTF32_LE, utf_32_le),
    (codecs.BOM_UTF32_BE, utf_32_be),
    (codecs.BOM_UTF16_LE, utf_16_le),
    (codecs.BOM_UTF16_BE, utf_16_be),
)
_OTHER_FILES = (b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_STRAY_BYTES = re.compile("[\udc80-\udcff]")
_HIGH_WORD = re.compile(rb"[A-Za-z ]?[\x80-\xff]+[A-Za-z ]?")
_LIKELY = re.compile(
    r"[áéíóúñ]|(?<![a-z])[ÁÉÍÓÚÑ]|(?<=[a-z])[üöäèçàâêëïôûãõß]|\w’\w|(?<!\w)[¿¡“‘«]|[”’»…](?!\w)"
    r"|(?<!\w)[–—•€£](?![^\W\d])|[a-z][–—][a-z]{2}"
)
_UNLIKELY = re.compile(
    r"[a-z][À-Þ]|(?<!\w)[à-ÿ][A-Z]|[A-Z][à-ÿ][A-Z]|[a-z][¡¿“][a-z]|[\ufffd\u2500-\u25ff]"
)
_NOT_LATIN = re.compile(rb"[\x80-\xff]{5}")


def decoded(content: bytes) -> str:
    if content.startswith(_OTHER_FILES):
        raise Refused(Code.NOT_TEXT)
    text = _unicode(content).rstrip("\0\x1a")
    if len(_CONTROLS.findall(text[:_SAMPLE])) > 2 + len(text[:_SAMPLE]) // 50:
        raise Refused(Code.NOT_TEXT)
    return text


def _unicode(content: bytes) -> str:
    for mark, codec in _MARKS:
        if content.startswith(mark):
            return str(codec.decode(content[len(mark) :], "replace")[0])
    even, odd = (content[start:_SAMPLE:2].count(0) for start in (0, 1))
    if abs(even - odd) > len(content[:_SAMPLE]) / 8:
        return str((utf_16_be if even > odd else utf_16_le).decode(content, "replace")[0])
    with suppress(UnicodeDecodeError):
        return content.decode()
    return _legacy(content.removeprefix(codecs.BOM_UTF8))


def _legacy(content: bytes) -> str:
    as_utf_8 = content.decode(errors="surrogateescape")
    sample = " ".join(
        match[0].decode("latin-1") for match in _HIGH_WORD.finditer(content[:200_000])
    )
    raw = sample.encode("latin-1")[:_SAMPLE]
    strays = len(_STRAY_BYTES.findall(raw.decode(errors="surrogateescape")))
    if sum(byte > 0x7F for byte in raw) - strays >= strays:
        # UTF-8, to which an older program has added some lines.
        windows = bytes(range(0x80, 0x100)).decode(cp1252.getregentry().name, "replace")
        return as_utf_8.translate(dict(enumerate(windows, 0xDC80)))
    codes = (codec.getregentry().name for codec in (cp1252, mac_roman, cp850))
    best = max(codes, key=lambda code: _plausibility(raw.decode(code, "replace")))
    # Russian or Japanese, say, in a code page of its own: the mark makes the reader warn.
    return content.decode("ascii" if _NOT_LATIN.search(raw) else best, "replace")


def _plausibility(text: str) -> int:
    return len(_LIKELY.findall(text)) - 2 * len(_UNLIKELY.findall(text))
