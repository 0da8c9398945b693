"""The readers on the site's own Python, whose standard library is trimmed and stack small."""

from base64 import b64encode
from datetime import date

import pytest

from game.decks.links import pack
from game.decks.reading import read
from game.decks.writing import to_csv, to_json
from tests.decks.bombs import BOMBS
from tests.decks.reading import CARDS, HEADER, table, workbook
from tests.decks.test_web_pages import SAVED
from tests.decks.test_wikitext import PAGE
from tests.decks.test_workbooks import ods, ods_sheet
from tests.rooms.harness import Interpreter, serve_without_the_game

START = """
from base64 import b64decode
from game.browser.libraries import Libraries
from game.decks import fetching, links, reading, writing
from game.decks.problems import Refused
libraries = Libraries(lambda: None)

def missing(content):
    try:
        asked = (step.library for step in reading.import_content(content))
        return next((name for name in asked if libraries.state(name) != "ready"), None)
    except Refused:
        return None

def outcome(content):
    try:
        return writing.to_json(reading.read(content).deck)
    except Refused as refused:
        return refused.problem.code
"""
CSV = table([HEADER, *CARDS])
ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac_roman")


@pytest.fixture(scope="module")
def python(browser, built_site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("importing")
    with serve_without_the_game(built_site, folder) as url, browser.new_context() as context:
        python = Interpreter(context.new_page(), url)
        python.run(START)
        yield python
        assert all(request.startswith((url, "blob:", "data:")) for request in python.requests)


def outcome(python, content):
    content = content.encode() if isinstance(content, str) else content
    python.run(f"content = b64decode({b64encode(content)!r})")
    while library := python.value("missing(content)"):
        python.until(f"libraries.state({library!r}) != 'loading'")
        assert python.value(f"libraries.state({library!r})") == "ready"
    return python.value("outcome(content)")


def test_the_page_reads_each_format_as_the_command_does(python):
    plain = [
        *(CSV.encode(encoding) for encoding in ENCODINGS),
        "El dragón".encode("cp850"),
        # chardet wonders whether these are in encodings that the site does not carry.
        *(b"+AGE- +ZeVnLIqe-", b"~{<:Ky~}", b"Bob " * 99 + b"\x1b$B0!\x1b(B"),
        *(b'Bob <meta charset="koi8-r">\xe1', b"# coding: cp1250\nBob \xe1"),
        '["Ñu",]',
        "[" * 30 + "'Ñu'" + "]" * 29 + ",'Oz']",
    ]
    book = workbook(Sheet=[HEADER, *CARDS, (date(2020, 2, 29), None, 0.5), ("=1+1",)])
    for content in plain:
        assert outcome(python, content) == to_json(read(content).deck)
    wheels = {url.rpartition("/")[2].split("-")[0] for url in python.requests if ".whl" in url}
    assert wheels == {"chardet", "json5"}
    for content in (book, PAGE, SAVED, ods(ods_sheet([HEADER, *CARDS]))):
        assert outcome(python, content) == to_json(read(content).deck)


def test_the_page_writes_as_the_command_does(python):
    deck = read(CSV).deck
    python.run(f"deck = links.unpack({pack(deck)!r}).deck")
    assert python.value("writing.to_csv(links.unpack(links.pack(deck)).deck)") == to_csv(deck)
    first = python.value("next(fetching.import_address('ñu.example/wiki/Ñu')).url")
    assert first.endswith("titles=%C3%91u")


def test_the_page_survives_every_bomb(python):
    outcomes = {name: outcome(python, make()) for name, (make, _) in BOMBS.items()}
    assert outcomes == {name: code for name, (_, code) in BOMBS.items()}
    for tags in ("<div><b>", "<ul><li>", "<table><tr><td>"):
        deep = "<ul><li>Zork</ul>" + tags * 999
        assert outcome(python, deep) == to_json(read(deep).deck)
    nearly_too_deep = "* " + "{{nowrap|" * 9 + "[[Zork]]" + "}}" * 9
    assert outcome(python, nearly_too_deep) == to_json(read("Zork").deck)
