"""The writing screen, effects and music, in a real page."""

from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.tapping import onward, painted, tap
from tests.ui.driver import game_url

STAND_IN = """
window.SpeechRecognition = class extends EventTarget {
  start() { window.listening = this }
  abort() { window.listening = null }
  hear(transcript) {
    this.dispatchEvent(Object.assign(new Event("result"), {results: [[{transcript}]]}));
  }
};
"""
COUNT_DRAWS = """() => {
  const {draw} = darkness;
  window.draws = 0;
  darkness.draw = html => { draws++; draw(html) };
}"""
HEAR_LOOPS = """
window.loops = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  const peak = this.buffer.getChannelData(0).reduce((most, it) => Math.max(most, Math.abs(it)));
  loops.push({seconds: this.buffer.duration, peak});
  start.call(this);
};
"""
FETCHED = "performance.getEntriesByType('resource').some(it => it.name.includes('throne.css'))"


def lay_a_card(page):
    tap(page, "question-1", "curtain-1")
    tap(page, next(name for name in onward(page) if name.startswith("lay-")))


def test_a_story_is_written_dictated_and_sent_with_the_caret_where_it_was_left(open_page):
    page = open_page(game_url(), init_script=STAND_IN, reduced_motion="reduce")
    lay_a_card(page)
    tap(page, "menu", "company", "stand-in-0", "confirm-yes", "close-sheet")
    story = page.locator("[data-story]")
    story.click()
    page.evaluate(COUNT_DRAWS)
    page.keyboard.type("The did it\nalone")
    expect(page.locator("#story-count")).to_have_text("16 / 280")
    assert page.evaluate("draws") == 0

    story.evaluate("field => field.setSelectionRange(4, 4)")
    tap(page, "seat-2")
    expect(story).to_have_count(0)
    tap(page, "never-mind")
    story.focus()
    page.keyboard.type("goose ")
    expect(story).to_have_value("The goose did it\nalone")

    tap(page, "dictate")
    assert page.evaluate("window.listening") is None
    tap(page, "dictate-yes")
    page.evaluate("listening.hear('at night')")
    expect(story).to_have_value("The goose did it\nalone at night")
    story.press("Control+Enter")
    expect(page.locator(".tale-line")).to_have_text("Ana says The goose did it alone at night")
    assert page.evaluate("listening") is None


def test_a_phone_shows_a_laugh_with_no_redraw_and_fetches_the_hall_only_if_it_grows(open_page):
    page = open_page(game_url())
    lay_a_card(page)
    page.evaluate(COUNT_DRAWS)
    page.evaluate("""new MutationObserver(() => window.rose ||= !!effects.querySelector(".laugh"))
      .observe(effects, {childList: true})""")
    tap(page, "react-laugh")
    page.wait_for_function("() => window.rose")
    expect(page.locator("#effects > *")).to_have_count(0, timeout=PATIENCE_MS)
    assert (page.evaluate("draws"), page.evaluate(FETCHED)) == (0, False)
    page.set_viewport_size({"width": 1024, "height": 768})
    expect(page.locator(".hall")).to_have_css("display", "block")
    assert page.evaluate(FETCHED)


def test_a_tablet_has_big_cards_and_music_that_quickens_after_a_look(open_page):
    page = open_page(game_url("scored"), viewport=(1024, 768), init_script=HEAR_LOOPS)
    tap(page, "deal", "seat-1", "curtain-1")
    painted(page)
    assert page.locator(".hand-excuses button").first.evaluate("it => it.offsetWidth") >= 120
    page.wait_for_function("() => loops.length === 1")
    tap(page, "own-up", "pass")
    page.wait_for_function("() => loops.length === 2")
    calm, tense = page.evaluate("loops")
    assert tense["seconds"] < calm["seconds"]
    assert 0.1 < calm["peak"] < 1
