"""Only the language in use is fetched."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.framing import embed  # noqa: F401

PLAY = {"en": "Play on this device", "es": "Jugar en este dispositivo"}


def catalogues(urls):
    return re.findall(r"/locales/(\w+)", " ".join(urls))


@pytest.mark.parametrize(("first", "other"), [("en", "es"), ("es", "en")])
def test_a_language_is_fetched_when_it_is_chosen(open_page, new_context, first, other):
    context, asked = new_context(locale=first), []
    context.on("request", lambda request: asked.append(request.url))
    page = open_page(context=context)
    expect(page.locator("#play")).to_have_text(PLAY[first])
    assert catalogues(asked) == [first]
    for code in (other, first):
        page.locator(f"#language-{code}").press("Enter")
        expect(page.locator("#play")).to_have_text(PLAY[code], timeout=PATIENCE_MS)
    assert catalogues(asked) == [first, other]


def test_a_language_that_cannot_be_fetched_is_named_and_can_be_tried_again(new_context, site):
    page = new_context().new_page()
    page.goto(site)
    expect(page.locator("html[data-ready]")).to_be_attached(timeout=PATIENCE_MS)
    page.route("**/locales/es*", lambda route: route.abort(), times=1)
    page.locator("#language-es").press("Enter")
    expect(page.locator("body")).to_contain_text("Could not download", timeout=PATIENCE_MS)
    expect(page.locator("#play")).to_have_text(PLAY["en"])
    page.locator("#language-es").press("Enter")
    expect(page.locator("#play")).to_have_text(PLAY["es"], timeout=PATIENCE_MS)


def test_a_sandboxed_frame_switches_language(embed):  # noqa: F811
    asked = []
    game = embed("lang=es", on_request=lambda request: asked.append(request.url)).play()
    assert catalogues(asked) == ["es"]
    game.locator("#language-en").press("Enter")
    expect(game.locator("html")).to_have_attribute("lang", "en", timeout=PATIENCE_MS)
