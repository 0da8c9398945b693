# ruff: noqa: F811

import json
import struct

from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.framing import embed  # noqa: F401
from tests.browser.tapping import tap
from tests.ui.driver import game_url

# Desktop Linux has no share sheet, so this one notes what it is given and when.
SHARE_SHEET = """
navigator.canShare = ({files}) => files.every(file => file instanceof File);
navigator.share = async ({files: [file]}) => {
  window.shared = [file.type, file.size, window.event?.type];
  if (window.refusal) throw new DOMException("", window.refusal);
};"""
# How many pixels of a band across the picture have exactly this colour.
COUNT = """([top, height, colour]) => {
  const image = document.getElementById("poster");
  const brush = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
  brush.drawImage(image, 0, 0);
  const {data} = brush.getImageData(60, top, image.naturalWidth - 120, height);
  return data.filter((_, at) => at % 4 == 0 && colour.every((c, n) => data[at + n] == c)).length;
}"""
BONE, EMBER = [244, 234, 213], [255, 106, 61]


def test_a_chronicle_is_shared_copied_exported_and_imported_offline(open_page):
    permissions = ["clipboard-read", "clipboard-write"]
    page = open_page(
        game_url(), init_script=SHARE_SHEET, permissions=permissions, service_workers="allow"
    )
    expect(page.locator("html[data-offline-ready]")).to_be_attached(timeout=PATIENCE_MS)
    page.context.set_offline(True)
    tap(page, "question-1", "menu", "end-game", "confirm-yes", "share")
    expect(page.locator("#poster")).to_have_js_property("naturalWidth", 1080, timeout=PATIENCE_MS)
    assert page.evaluate(COUNT, [40, 80, BONE]) > 2_000  # the title
    assert page.evaluate(COUNT, [300, 250, EMBER]) > 8_000  # the Overlord's helm

    tap(page, "share-picture")
    kind, size, during = page.evaluate("window.shared")
    assert (kind, during) == ("image/png", "click")
    page.evaluate("window.refusal = 'NotAllowedError'")
    with page.expect_download() as download:
        page.click("#share-picture")
    png = download.value.path().read_bytes()
    assert (png[:4], len(png), struct.unpack(">I", png[16:20])) == (b"\x89PNG", size, (1080,))

    tap(page, "copy-markdown")
    expect(page.locator("#share-status")).to_have_text("Copied as Markdown.")
    assert "* The Overlord turns to Ana." in page.evaluate("navigator.clipboard.readText()")
    page.evaluate("navigator.clipboard.writeText = () => Promise.reject(new Error()); 0")
    tap(page, "copy-wikitext")
    expect(page.locator("#by-hand")).to_be_focused()
    length = len(page.input_value("#by-hand"))
    expect(page.locator("#by-hand")).to_have_js_property("selectionEnd", length)
    expect(page.locator("#by-hand")).to_have_js_property("selectionStart", 0)

    tap(page, "close-sheet", "chronicles")
    with page.expect_download() as download:
        tap(page, "export-all")
    assert len(json.loads(download.value.path().read_bytes())["chronicles"]) == 1
    tap(page, "delete-all", "confirm-yes")
    expect(page.locator(".volume")).to_have_count(0)
    page.set_input_files("#import-file", download.value.path())
    expect(page.locator("#notice")).to_have_text("1 chronicle brought in.")
    expect(page.locator(".volume")).to_have_count(1)


def test_a_sandboxed_frame_shows_the_picture_and_the_text_to_copy(embed):
    framed = embed(game_url()).play()
    tap(framed, "menu", "end-game", "confirm-yes", "share")
    expect(framed.locator("#poster")).to_have_js_property("naturalWidth", 1080, timeout=PATIENCE_MS)
    tap(framed, "copy-wikitext")
    expect(framed.locator("#by-hand")).to_contain_text("=== The mission ===")
    tap(framed, "close-sheet", "share", "export-one")
    assert len(json.loads(framed.locator("#way-out textarea").input_value())["chronicles"]) == 1
    framed.page.keyboard.press("Escape")
    expect(framed.locator("#way-out")).to_have_count(0)
    expect(framed.locator("#poster")).to_be_visible(timeout=PATIENCE_MS)
