import json
import re
from html import unescape
from random import Random
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import expect

from game.ui.embed.options import EmbedOptions
from game.ui.embed.snippets import Platform, Snippets
from tests.browser.conftest import PATIENCE_MS
from tests.browser.framing import Framed, embed  # noqa: F401
from tests.browser.tapping import MAX_TAPS, screen, tap, wait_until_ready
from tests.browser.test_embed import accessibility_faults
from tests.ui.test_snippet_maker import AWKWARD
from tests.wiki.fandom import BEASTS, CARDS, CATEGORY, DECK_PAGE, PICTURED

# In one step, since a bot may take a control away, or bring the verdict, between two.
TAP_ONWARD = """async chance => {
  if (document.querySelector("main").dataset.screen === "verdict") return null;
  const hand = [...document.querySelectorAll(".hand .card-title")].map(it => it.textContent);
  const controls = document.querySelectorAll("[data-play]");
  if (controls.length) controls[Math.floor(chance * controls.length)].click();
  else await new Promise(resolve => setTimeout(resolve, 100));
  return hand;
}"""


def titles(framed):
    return set(framed.locator(".card-title").all_text_contents())


def reach(framed, name):
    expect(framed.locator("main")).to_have_attribute("data-screen", name, timeout=PATIENCE_MS)


def play_against_bots(framed, chance):
    """Returns the titles of the cards that were in the player's hand."""
    held = set()
    for _ in range(MAX_TAPS):
        hand = framed.evaluate(TAP_ONWARD, chance.random())
        if hand is None:
            return held
        held.update(hand)
    raise AssertionError(f"no verdict, but {screen(framed)}")


def test_a_wiki_page_plays_the_makers_snippet_dealt_from_another_page(wiki, site, new_context):
    maker = new_context(viewport={"width": 360, "height": 640}, reduced_motion="reduce").new_page()
    maker.goto(f"{site}#embed")
    wait_until_ready(maker)
    history = maker.evaluate("history.length")
    maker.fill("#embed-deck", wiki.address_of(DECK_PAGE))
    tap(maker, "embed-theme-light", "embed-for-script")
    expect(maker.locator("#embed-deck-check")).to_be_visible(timeout=PATIENCE_MS)
    expect(maker.frame_locator("iframe").locator("main")).to_contain_text("Cards & curses")
    assert maker.evaluate("history.length") == history
    assert accessibility_faults(maker) == []
    script, snippet = maker.locator("[data-snippet]").all_text_contents()
    maker.close()
    wiki.write({"MediaWiki:Common.js": script, "Play": f"Have a go.\n\n{snippet}\n\nGood luck."})

    page = new_context(viewport={"width": 1024, "height": 640}, reduced_motion="reduce").new_page()
    errors = []
    page.on("pageerror", errors.append)
    page.goto(wiki.address_of("Play"))
    page.evaluate("heard = []; addEventListener('message', event => heard.push(event.data))")
    framed = Framed(page)
    assert len(titles(framed) & CARDS) == 3
    framed.play()
    expect(page.locator("iframe")).to_have_attribute("height", "560")
    expect(framed.locator("#table")).to_be_visible(timeout=PATIENCE_MS)
    held = play_against_bots(framed, Random(1))
    assert len(held) >= 3
    assert held <= CARDS
    assert framed.heard("verdict")[0]["culprits"]
    assert errors == []


def test_a_category_gives_its_members_with_their_thumbnails(wiki, site, new_context, embed):  # noqa: F811
    asked = urlencode({"solo": "", "deck": wiki.address_of(CATEGORY)})
    page = new_context().new_page()
    page.goto(f"{site}?{asked}")
    reach(page, "deck-preview")
    assert titles(page) == set(BEASTS)
    pictures = page.locator(".card img")
    expect(pictures).to_have_count(len(PICTURED))
    for picture in pictures.all():
        assert picture.get_attribute("src").startswith(f"{wiki.url}/images/thumb/")
        picture.scroll_into_view_if_needed()
        expect(picture).not_to_have_js_property("naturalWidth", 0)
    page.close()
    expect(embed(asked).play().locator("#table")).to_be_visible(timeout=PATIENCE_MS)


def test_the_parser_leaves_every_snippets_address_whole(wiki):
    snippets = Snippets("https://fans.example/~us/", EmbedOptions("x", deck=AWKWARD), "Play")
    options = snippets.options.options()

    def rendered(platform, step, pattern):
        # With the changes that saving makes, such as signing in place of ~~~~
        asked = {"action": "parse", "format": "json", "formatversion": 2, "pst": 1, "title": "A"}
        form = urlencode({**asked, "text": snippets.steps(platform)[step]}).encode()
        with build_opener(ProxyHandler({})).open(f"{wiki.url}/w/api.php", form) as answer:
            return unescape(re.search(pattern, json.load(answer)["parse"]["text"])[1])

    assert rendered(Platform.SCRIPT, 1, r'data-options="([^"]*)"') == options
    assert rendered(Platform.LINK, 0, r'href="([^"]*)">Play<') == snippets.link_url
    widget = json.loads(rendered(Platform.WIDGETS, 1, "<samp>(.*)</samp>"))
    assert widget == ["Darkness", f"options={options}", "height=690"]
    tag = json.loads(rendered(Platform.IFRAMETAG, 1, "<samp>(.*)</samp>"))
    assert tag["src"] == snippets.frame_url
