"""Sound and speech under WebKit's rules. A scripted click is to them as another player's move."""

from pathlib import Path
from random import Random

from tests.browser.releases import pattern_for
from tests.browser.tapping import onward, painted, tap, wait_until_ready
from tests.browser.test_offline import GAME, until

WEBKIT = Path(__file__).with_name("webkit_sound.js").read_text(encoding="utf-8")
VOICES_ON = """localStorage["yes-your-darkness:settings"] =
  JSON.stringify({format: 1, name: "Ana", voices: true})"""
LATE_MS = 1_000


def click(page, *controls):
    for control in controls:
        page.evaluate("id => document.getElementById(id)?.click()", control)
    painted(page)


def look_with_no_tap(page, seat):
    click(page, "look", f"victim-{seat}", "onward")


def test_nothing_is_queued_before_a_tap_or_during_a_call_and_any_tap_brings_sound_back(open_page):
    page = open_page(GAME, init_script=WEBKIT, reduced_motion="reduce")
    click(page, "question-1")
    for seat in (1, 2):
        look_with_no_tap(page, seat)
        page.wait_for_timeout(LATE_MS)
        page.mouse.click(1, 1)
        page.wait_for_timeout(LATE_MS)
        assert page.evaluate("[heard.notes, heard.queued]") == [0, 0]
        look_with_no_tap(page, seat)
        until(page, "heard.notes")
        page.evaluate("interrupt(), heard.notes = 0")


def test_a_tap_that_starts_solo_before_python_lets_the_bots_speak(new_context, site, built_site):
    page, held = new_context(reduced_motion="reduce").new_page(), []
    page.add_init_script(WEBKIT + VOICES_ON)
    page.route(pattern_for(built_site, "app.zip"), lambda route, _: held.append(route))
    page.goto(f"{site}?pace=fast")
    tap(page, "solo")
    until(page, "document.querySelector('#loading[data-state=stalled]') !== null")
    held[0].continue_()
    wait_until_ready(page)
    chance = Random(0)
    for _ in range(100):
        if page.evaluate("heard.lines.length && heard.notes"):
            break
        controls = onward(page)
        click(page, *([chance.choice(controls)] if controls else []))
        page.wait_for_timeout(100)
    heard = page.evaluate("heard")
    assert (bool(heard["lines"]), bool(heard["notes"]), heard["queued"]) == (True, True, 0)


def test_the_tap_on_a_poster_is_enough_for_the_game_behind_it(new_context, site):
    page = new_context().new_page()
    page.add_init_script(WEBKIT)
    page.goto(f"{site}embed.html{GAME}")
    page.click("#play")
    wait_until_ready(page)
    click(page, "question-1")
    look_with_no_tap(page, 1)
    until(page, "heard.notes")
