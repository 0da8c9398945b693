"""Damaged decks, links and codes. Checksums and compression are redone, to reach what is inside."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import cache
from io import BytesIO
from random import Random
from zipfile import ZipFile

from game.decks import links
from game.decks.boxes import Box
from game.decks.custom import Credit, CustomDeck
from game.decks.problems import Refused
from game.decks.reading import read
from game.decks.writing import to_csv, to_json
from game.session.codec import Malformed
from game.session.documents import TooNew
from game.session.pairing.codes import Offer, Reply, read_code, write_code
from game.session.pairing.failures import BadCode
from game.session.pairing.notes import Letter, Status, read_note, write_note
from game.session.pairing.sdp import read_sdp, write_sdp
from game.session.rooms.network import Role
from game.session.storage.saves import read_game
from game.ui.embed import save_links
from tests.decks.reading import CARDS, HEADER, table, workbook, zipped
from tests.decks.test_fuzzing import check
from tests.rules.random_play import BOXES
from tests.samples.test_samples import sample
from tests.session.pairing.test_codes import SDP, sealed
from tests.soak.mutations import damaged_bytes, damaged_document, damaged_json, damaged_text

_BOX = BOXES[Box.RED]
_DECK = CustomDeck("Red", _BOX.excuses[::20], _BOX.missions[:2], Credit("Us", "https://a.example"))
_LIST = "# Monsters\n- The Goose: It has the key.\n- Zork\n\nPlaces:\n1. The Moat - Damp.\n"
_WIKITEXT = """== Monsters ==
* '''[[Goose|The Goose]]''': It has the {{lang|en|key}}.<ref>Ibid.</ref>
; Zork : Hungry. <!-- check -->
{| class="wikitable"
! Title !! Type !! Text
|-
| [[File:Moat.png|40px]] The Moat || rowspan=2 | place || Damp &amp; deep.
|-
| The Keep || Tall.
|}
<gallery>
File:Imp.png|The Imp
</gallery>
"""


@cache
def deck_files():
    """By the ending of their names."""
    rows = [HEADER, *CARDS]
    return {
        "json": [to_json(_DECK).encode(), sample("stored-deck-1.json").encode()],
        "csv": [to_csv(_DECK).encode(), table(rows, ";", "\r\n").encode("cp1252")],
        "tsv": [table(rows, "\t").encode("utf-16"), table(rows, "\t").encode()],
        "txt": [_LIST.encode(), f"|title|text|\n|-|-|\n|Zork|Hungry.|\n\n{_LIST}".encode()],
        "wiki": [_WIKITEXT.encode()],
        "xlsx": [workbook(Cards=rows, Monsters=[["Zork"], [1.5], ["=A1"]])],
    }


def deck_file(ending, seed):
    chance = Random(seed)
    content, inside = chance.choice(deck_files()[ending]), chance.random() < 0.85
    if inside and ending == "json":
        content = damaged_json(content, chance).encode()
    elif inside and ending == "xlsx":
        content = _with_a_damaged_part(content, chance)
    else:
        content = damaged_bytes(content, chance)
    name = chance.choice((f"deck.{ending}", ""))
    check(content, name)
    return _outcome(Refused, read, content, name)


def _with_a_damaged_part(content, chance):
    with ZipFile(BytesIO(content)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    name = chance.choice([*parts, *[name for name in parts if "worksheets" in name] * 4])
    pieces = parts[name].split(b'"')  # every other one is the value of an attribute
    place = chance.randrange(len(pieces))
    odd = chance.choice((b"-1", b"0", b"9" * 12, b"XFD1048576", b"A1:XFD1048576", b"", b"s"))
    pieces[place] = odd if place % 2 else damaged_bytes(pieces[place], chance)
    return zipped(parts | {name: b'"'.join(pieces)})


def deck_link(seed):
    return _outcome(Refused, links.unpack, _damaged_link(links.pack(_DECK), Random(seed)))


def game_link(seed):
    link = _damaged_link(sample("parcel-1.txt").strip(), Random(seed))
    refusals = Malformed, TooNew, save_links.TooBig
    return _outcome(refusals, lambda: read_game(save_links.unpack(link, BOXES[Box.BOTH]).save))


def _damaged_link(link, chance):
    if chance.random() < 0.2:
        return damaged_text(link, chance)
    text = damaged_document(zlib.decompress(urlsafe_b64decode(link + "==")).decode(), chance)
    return urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def pairing_code(seed):
    chance, description = Random(seed), read_sdp(SDP)
    code = write_code(chance.choice((Offer(description), Reply(description, b"abc", b"def"))))
    if chance.random() < 0.2:
        code = damaged_text(code, chance)
    else:
        code = sealed(code[4], damaged_bytes(urlsafe_b64decode(code[5:-6] + "=="), chance))
    return _outcome(BadCode, lambda: write_sdp(read_code(code).description, offer=True))


def pairing_note(seed):
    chance, code = Random(seed), write_code(Offer(read_sdp(SDP)))
    note = chance.choice((Status("a", Role.HUB, ("b", "c"), 1), Letter("a", "b", code)))
    text = write_note(note)
    return {"read" if read_note(text[0] + damaged_document(text[1:], chance)) else "refused": 1}


def _outcome(refusals, reader, *given):
    try:
        reader(*given)
    except refusals:
        return {"refused": 1}
    return {"read": 1}
