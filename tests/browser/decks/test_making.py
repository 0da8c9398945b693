"""A deck is made in the page, and its pictures draw for a friend who is sent the link."""

from io import BytesIO

from openpyxl import load_workbook
from playwright.sync_api import expect

from game.decks.limits import MAX_TEXT, MAX_TITLE
from game.ui.core.ports.deck_tools import MAX_OWN_IMAGE
from tests.browser.conftest import PATIENCE_MS
from tests.browser.tapping import tap

DRAWING = b"""<svg xmlns="http://www.w3.org/2000/svg" width="3000" height="2000">
<script>localStorage.ran = "yes"</script><rect width="3000" height="2000" fill="teal"/></svg>"""
_WHOLE = "face => [face, face.lastChild].every(it => it.scrollHeight <= it.clientHeight + 2)"
_DRAWN = "card => card.querySelector('use').getBBox().width > 0"


def give_image(page, content):
    page.set_input_files(
        "#own-image", {"name": "a.svg", "mimeType": "image/svg+xml", "buffer": content}
    )


def test_icons_and_own_images_travel_in_a_link(open_page):
    page = open_page("#decks")
    tap(page, "new-deck", "name-done")
    page.keyboard.type("Zed")
    expect(page.locator("#proof .card-title")).to_have_text("Zed")
    assert not page.locator("#i-zigzag-hieroglyph").count()
    tap(page, "picture")
    page.fill("#picture-search", "zigzag hieroglyph")
    tap(page, "icon-zigzag-hieroglyph", "card-another")
    expect(page.locator("#card-title")).to_have_value("")

    page.fill("#card-title", ("Mumbling " * 9)[:MAX_TITLE])
    page.fill("#card-text", ("On and on he went. " * 16)[:MAX_TEXT])
    tap(page, "picture")
    give_image(page, b"not an image")
    expect(page.locator("#notice")).to_contain_text("cannot read that file", timeout=PATIENCE_MS)
    give_image(page, DRAWING)
    image = page.locator("#proof img").get_attribute("src")
    assert image.startswith("data:image/webp;base64,")
    assert len(image) <= MAX_OWN_IMAGE
    assert page.evaluate("localStorage.ran") is None
    tap(page, "card-save", "deck-share")

    friend = open_page("#" + page.input_value("#deck-link").partition("#")[2])
    friend.wait_for_function(_DRAWN, arg=friend.locator("#card-0").element_handle())
    expect(friend.locator("#card-1 img")).to_have_js_property("naturalWidth", 420)
    assert friend.locator("#card-1 .card-face").evaluate(_WHOLE)
    for control, then in (("deck-keep", "deck"), ("back", "decks")):
        tap(friend, control)
        expect(friend.locator("main")).to_have_attribute("data-screen", then, timeout=PATIENCE_MS)
    tap(friend, "card-1")
    assert friend.locator(".enlarged .card-face").evaluate(_WHOLE)


def test_photos_come_in_together_and_are_cropped_and_the_blank_sheet_is_a_workbook(open_page):
    page = open_page("#decks")
    tap(page, "new-deck", "name-done", "back", "deck-photos")
    drawings = {"Pete.svg": DRAWING, "IMG_1.svg": DRAWING.replace(b"teal", b"red")}
    files = [{"name": n, "mimeType": "image/svg+xml", "buffer": d} for n, d in drawings.items()]
    page.set_input_files("#photos", files)
    expect(page.locator(".card-title")).to_have_text(["Pete", "Photo 1"], timeout=PATIENCE_MS)
    tap(page, "crop-of-pete")
    image = page.locator("#crop-proof img")
    expect(image).to_have_css("object-position", "50% 0%")
    page.press("#crop-zoom", "End")
    expect(image).to_have_css("scale", "3")

    tap(page, "crop-done", "photos-done", "deck-import", "blank-sheet")
    expect(page.locator("#blank-xlsx")).to_be_enabled(timeout=PATIENCE_MS)
    with page.expect_download() as download:
        tap(page, "blank-xlsx")
    rows = load_workbook(BytesIO(download.value.path().read_bytes())).active.values
    assert list(rows) == [("Title", "Text (optional)", "Type (optional)")]
