"""What only a browser can show: real files, real parsers in Pyodide and real fetches."""

import socket
from base64 import b64decode
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from random import Random
from threading import Thread
from urllib.parse import urljoin

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.storing import documents
from tests.browser.tapping import play_out, tap, wait_until_ready

TITLES = [f"Hobbit {n}" for n in range(1, 13)]
DOT = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7"
WIKITEXT = """{| class="wikitable"
! Name !! Type
|-
| [[Frodo Baggins|Frodo]] || Person
|-
| ''Mordor''<ref>Do not walk in.</ref> || Place
|}"""


class Elsewhere(BaseHTTPRequestHandler):
    """Another site, which lets others read all but /private.txt."""

    def do_HEAD(self):
        self.server.heard.append(self.headers)
        self.send_response(404 if self.path == "/gone.txt" else 200)
        if self.path != "/private.txt":
            self.send_header("Access-Control-Allow-Origin", "*")
        if self.path == "/cut-short.txt":
            self.send_header("Content-Length", "100000")
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        with suppress(ConnectionError):
            self.wfile.write("\n".join(TITLES).encode())
            while self.path == "/endless.txt":
                self.wfile.write(b"\nMore" * 50_000)

    def log_message(self, *_):
        pass


@pytest.fixture
def elsewhere():
    with ThreadingHTTPServer(("127.0.0.1", 0), Elsewhere) as server:
        server.heard, server.url = [], f"http://127.0.0.1:{server.server_port}/"
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def expect_cards(page, titles):
    expect(page.locator(".spread .card-title")).to_have_text(titles, timeout=PATIENCE_MS)


def test_a_workbook_json5_and_wikitext_are_read_by_parsers_fetched_on_demand(open_page):
    book, file = Workbook(), BytesIO()
    for row in (["La Comarca"], [], ["Tipo", "Título"], ["Lugar", "Bolsón Cerrado"], [None, 1420]):
        book.active.append(row)
    book.save(file)
    page = open_page("#decks/import")
    assert not page.evaluate("performance.getEntries().some(it => it.name.endsWith('.whl'))")

    upload = {"name": "cartas.xlsx", "mimeType": "application/zip", "buffer": file.getvalue()}
    page.set_input_files("#deck-file", upload)
    expect_cards(page, ["Bolsón Cerrado", "1420"])
    tap(page, "back")
    json5 = "{cartas: ['El dragón', 'La canción',]}".encode("cp1252")
    page.set_input_files("#deck-file", upload | {"name": "cartas.json5", "buffer": json5})
    expect_cards(page, ["El dragón", "La canción"])
    tap(page, "back")
    page.fill("#pasted", WIKITEXT)
    tap(page, "read")
    expect_cards(page, ["Frodo", "Mordor"])

    tap(page, "deck-keep", "deck-share")
    with page.expect_download() as download:
        tap(page, "share-csv")
    assert download.value.path().read_bytes().startswith("\ufeff".encode())


def test_each_failed_fetch_gets_its_advice_and_none_carries_a_cookie(site, new_context, elsewhere):
    page = new_context().new_page()
    page.context.add_cookies([{"name": "session", "value": "secret", "url": elsewhere.url}])
    page.goto(f"{site}#decks/import")
    wait_until_ready(page)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for address, advice in {
            f"{elsewhere.url}private.txt": "CORS",
            f"{elsewhere.url}gone.txt": "HTTP 404",
            f"{elsewhere.url}cut-short.txt": "could not be reached",
            f"{elsewhere.url}endless.txt": "larger than 5 MB",
            f"http://127.0.0.1:{deaf.getsockname()[1]}/deck.txt": "could not be reached",
        }.items():
            page.fill("#address", address)
            tap(page, "fetch")
            expect(page.locator(".message")).to_contain_text(advice, timeout=PATIENCE_MS)
            tap(page, "back-to-import")
    assert {(heard["Cookie"], heard["Referer"]) for heard in elsewhere.heard} == {(None, None)}


def test_a_linked_deck_is_played_to_a_verdict_and_never_stored(site, new_context, elsewhere):
    page = new_context(viewport={"width": 360, "height": 640}, reduced_motion="reduce").new_page()
    page.goto(f"{site}?deck={elsewhere.url}shire.txt&players=Ana,Bo,Cy&seed=1")
    expect_cards(page, TITLES)
    play_out(page, Random(0))
    stored = documents(page)
    assert not [key for key in stored if key.startswith("deck:")]
    assert any("Hobbit 12" in text for key, text in stored.items() if key.startswith("cards:"))


def test_a_picture_that_is_refused_is_asked_for_once_more_with_the_origin(site, new_context):
    page, heard = new_context().new_page(), []

    def guard(route):
        heard.append(referrer := route.request.all_headers().get("referer"))
        route.fulfill(status=200 if referrer else 403, body=b64decode(DOT) if referrer else b"")

    page.route("**/guarded.png", guard)
    page.goto(f"{site}#decks/import")
    wait_until_ready(page)
    page.fill("#pasted", f"Title,Image\nZork,{site}guarded.png")
    tap(page, "read")
    picture = page.locator(".card-art img")
    expect(picture).to_have_js_property("naturalWidth", 1)
    page.fill("#deck-name", "Drawn again")
    expect(page.locator("h1")).to_have_text("Drawn again")
    expect(picture).to_be_visible()
    assert heard == [None, urljoin(site, "/")]
