import json

from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.tapping import onward, reload, tap
from tools.pages import serve_as_pages

_DRAWN = "use => use.getBBox().width > 0"


def test_offline_a_deck_is_dealt_with_icons_in_place_of_its_thumbnails(built_site, new_context):
    page = new_context(service_workers="allow").new_page()
    page.set_default_timeout(2 * PATIENCE_MS)
    with serve_as_pages(built_site) as server:
        page.goto(f"{server.url}#decks/import")
        page.wait_for_selector("html[data-offline-ready]", state="attached")
    reload(page)
    card = {"icon": "zigzag-hieroglyph", "image": f"{server.url}thumbnail.png"}
    page.fill("#pasted", json.dumps([{"title": f"Rune {n}", **card} for n in range(30)]))
    tap(page, "read", "deck-keep")
    reload(page)
    tap(page, "deck-play", "play-setup")
    for place, name in enumerate(["Ana", "Bo", "Cy"]):
        page.fill(f"#name-{place}", name)
    tap(page, "open-hands", "start")
    reload(page)  # so that the table itself must send for the icon
    tap(page, onward(page)[0])

    art = page.locator(".hand .card-art").first
    expect(art.locator("img")).to_be_hidden(timeout=PATIENCE_MS)
    expect(art.locator("use")).to_have_attribute("href", "#i-zigzag-hieroglyph")
    page.wait_for_function(_DRAWN, arg=art.locator("use").element_handle())
