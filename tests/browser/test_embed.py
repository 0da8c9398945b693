"""embed.html in a frame on another site, by default with nothing allowed but scripts."""
# ruff: noqa: F811

from random import Random

import pytest
from playwright.sync_api import expect

from game.decks.custom import in_every_language
from game.model.cards import CardType, Excuse
from game.ui.embed.showing import packed
from tests.browser.conftest import PATIENCE_MS
from tests.browser.framing import STRICT, embed  # noqa: F401
from tests.browser.tapping import moves, onward, random_taps, screen, tap, wait_until_ready
from tests.browser.test_small_screen import PROBLEMS
from tests.ui.driver import Tab, game_url
from tools.site.embed import MAX_ICON_BYTES
from tools.site.icons import shapes
from tools.site.project import NODE_MODULES

AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
FAULTS = """async () => (await axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag22aa"]})).violations
  .flatMap(fault => fault.nodes.map(node => `${fault.id}: ${node.target}`))"""
STYLE = "([selector, name]) => getComputedStyle(document.querySelector(selector))[name]"


def heaviest_cards():
    """With the largest icons that a poster takes, and letters that its fonts lack."""
    fitting = (name for name, shape in shapes().items() if len(shape) <= MAX_ICON_BYTES)
    icons = sorted(fitting, key=lambda name: -len(shapes()[name]))
    words = in_every_language("<b>Łódź</b>"), in_every_language("Tōkyō")
    kinds = (CardType.OBJECT, CardType.EVENT, CardType.MONSTER)
    return [Excuse("x", kind, icon, *words) for kind, icon in zip(kinds, icons, strict=False)]


def accessibility_faults(framed):
    framed.evaluate(f"() => {{ {AXE} }}")
    return framed.evaluate(FAULTS)


@pytest.mark.parametrize(
    ("query", "locale", "words"),
    [
        ("solo&deck=https://wiki.example/wiki/Category:Cave_trolls", "es-MX", "«Cave trolls»"),
        (
            "solo&deck=https://wiki.example/wiki/Saltmarsh:_The_Return",
            "en",
            "Saltmarsh: The Return",
        ),
        (game_url(lang="en"), "es", "The mission failed"),
        ("card=only-smith-in-town&lang=es", "en", "El único herrero"),
        (f"solo&show={packed('Ōsaka', heaviest_cards())}", "es", "<b>Łódź</b>"),
        (f"card=own&show={packed('', heaviest_cards()[:1])}", "en", "Tōkyō"),
    ],
    ids=["deck", "colon", "game", "card", "own-cards", "own-card"],
)
def test_until_it_is_tapped_it_is_under_100_kb_with_no_python(
    embed, built_site, site, query, locale, words
):
    fetched = []
    framed = embed(query, locale=locale, on_request=lambda request: fetched.append(request.url))
    expect(framed.locator("main")).to_contain_text(words)
    framed.evaluate("document.fonts.ready")
    framed.page.wait_for_load_state("networkidle")
    names = {url.removeprefix(site).partition("?")[0] for url in fetched[1:]}
    assert {"embed.html", "embed.js", "poster.css"} < names
    assert sum((built_site / name).stat().st_size for name in names) < 100_000
    assert framed.evaluate("[...document.querySelectorAll('use')].every(it => it.getBBox().width)")
    assert framed.locator("[data-play]").count() == (0 if "card=" in query else 1)
    assert framed.heard("height")[0]["height"] == (420 if "card=" in query else 690)
    assert accessibility_faults(framed) == []


@pytest.mark.parametrize(
    "bad", ["theme=<b>pale&accent=nope&card=../x", "accent=transparent&card=x", "show=eyJuYW1l"]
)
def test_a_bad_value_is_named_and_the_game_is_still_offered(embed, bad):
    framed = embed(bad)
    expect(framed.locator("[role=alert]")).to_contain_text(bad.split("&")[::-1])
    expect(framed.locator("[data-play]")).to_be_visible()


@pytest.mark.parametrize("accent", ["008080", "#008080", "Teal"])
def test_an_accent_may_be_written_in_any_usual_way(embed, accent):
    framed = embed(f"accent={accent}&theme=light")
    assert "rgb(0, 128, 128)" in framed.evaluate(STYLE, ["#play", "backgroundImage"])
    assert framed.evaluate(STYLE, ["body", "backgroundColor"]) == "rgb(251, 246, 236)"


def test_a_game_is_played_out_320_wide_and_leaves_the_page_as_it_was(embed):
    framed = embed(game_url(theme="light", accent="ff0"), size=(320, 568))
    history = framed.page.evaluate("history.length")
    framed.play()
    problems, seen = set(), set()
    for _ in random_taps(framed, Random(1)):
        if screen(framed) != "verdict":  # which may scroll
            problems |= set(framed.evaluate(PROBLEMS))
        if screen(framed) not in seen:
            seen.add(screen(framed))
            problems |= set(accessibility_faults(framed))
    assert problems == set()
    assert framed.locator("#notice").count() == 0
    assert len(framed.heard("verdict")[0]["culprits"]) == 1
    assert framed.heard("look")[-1]["looks"] == 3
    assert framed.heard("started") == [
        {
            "source": "yes-your-darkness",
            "type": "started",
            "rules": "classic",
            "players": ["Olga", "Ana", "Ben", "Cy"],
        }
    ]
    tap(framed, "new-game", "back")
    assert framed.page.evaluate("history.length") == history


def test_it_takes_neither_the_focus_nor_the_scroll(embed):
    framed = embed("solo&seed=1&pace=fast")
    page = framed.page
    framed.locator("[data-play]").click()
    page.locator("#comment").click()
    page.evaluate("scrollTo(0, 2000)")
    expect(framed.locator("html[data-ready]")).to_be_attached(timeout=PATIENCE_MS)
    framed.evaluate("document.getElementById('story').click()")  # which asks for the focus
    expect(framed.locator("#sheet")).to_be_attached()
    assert page.evaluate("[document.activeElement.id, scrollY]") == ["comment", 2000]

    # Only the top of the frame is in sight, and the sheet opens at its foot.
    page.set_viewport_size({"width": 320, "height": 200})
    page.evaluate("scrollTo(0, 0)")
    framed.evaluate("document.getElementById('close-sheet').click()")
    framed.locator("#story").click()
    expect(framed.locator("#sheet :focus, #sheet:focus")).to_be_attached()
    framed.wait_for_timeout(300)
    assert page.evaluate("scrollY") == 0


def test_what_the_sandbox_forbids_has_another_way(embed, site):
    framed = embed(game_url(), size=(480, 360)).play()
    tap(framed, "question-1", "menu", "menu-full-size")
    link = framed.locator("#way-out textarea").input_value()
    framed.locator("#way-out .gold").click()
    expect(framed.locator("#way-out")).to_contain_text("Copied")
    framed.page.keyboard.press("Escape")
    tap(framed, onward(framed)[0])
    assert link.startswith(f"{site}?")
    assert Tab(link.removeprefix(site)).moves == 1

    framed.evaluate("""() => Object.assign(document.createElement("a"),
      {href: URL.createObjectURL(new Blob(["Orc, Ogre"])), download: "deck.csv"}).click()""")
    expect(framed.locator("#way-out textarea")).to_have_value("Orc, Ogre")
    framed.evaluate("print()")
    expect(framed.locator("#way-out")).to_contain_text("No printing here")


def test_full_size_opens_the_game_in_a_tab_where_pop_ups_are_allowed(embed):
    sandbox = f"{STRICT} allow-popups allow-popups-to-escape-sandbox"
    framed = embed(game_url(), sandbox=sandbox).play()
    tap(framed, "question-1")
    with framed.page.context.expect_page() as opened:
        tap(framed, "full-size")
    wait_until_ready(opened.value)
    assert (moves(opened.value), screen(framed)) == (1, "home")
