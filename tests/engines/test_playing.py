from random import Random

from tests.browser.conftest import serving
from tests.browser.framing import HOST_PAGE, frame_html
from tests.browser.tapping import play_out, random_taps, screen, tap
from tests.browser.test_chronicle import BONE, COUNT, EMBER
from tests.browser.test_small_screen import PROBLEMS
from tests.ui.driver import game_url
from tools.engines.launching import PHONE


def assert_the_picture_is_drawn(tab):
    tap(tab, "share")
    tab.until("document.getElementById('poster')?.naturalWidth === 1080")
    assert tab.evaluate(COUNT, [40, 80, BONE]) > 2_000  # the title
    assert tab.evaluate(COUNT, [300, 250, EMBER]) > 3_000  # the ring round the portrait
    assert tab.evaluate(COUNT, [300, 250, BONE]) > 3_000  # the portrait, which is an icon


def test_a_game_fits_a_small_phone_and_ends_in_a_picture(tab, site):
    tab.open(f"{site}?{game_url()}")
    assert tuple(tab.evaluate("[innerWidth, innerHeight]")) == PHONE
    problems = set()
    for _ in random_taps(tab, Random(1)):
        if (name := screen(tab)) != "verdict":  # which scrolls
            problems |= {f"{name}: {problem}" for problem in tab.evaluate(PROBLEMS)}
    assert problems == set()
    assert_the_picture_is_drawn(tab)


def test_a_game_is_played_in_a_sandboxed_frame_on_another_site(tab, site, tmp_path):
    frame = frame_html(f"{site}embed.html?{game_url(players=3, lang='es')}", (320, 568))
    # In the corner, since drivers disagree on whose coordinates a click in a frame is in.
    cornered = f'<div style="position:fixed;inset:0">{frame}</div>'
    (tmp_path / "index.html").write_text(HOST_PAGE.format(frame=cornered))
    with serving(tmp_path) as fan_site:
        tab.goto(f"http://localhost:{fan_site.server_port}/")
    tab.driver.switch_to.frame(0)
    assert tab.evaluate("origin") == "null"
    tab.watch()
    tap(tab, "play")
    tab.wait_until_ready()
    play_out(tab, Random(1))
    assert_the_picture_is_drawn(tab)

    tab.driver.switch_to.parent_frame()
    assert {"started", "verdict"} <= set(tab.evaluate("heard.map(message => message.type)"))
    tab.driver.switch_to.frame(0)
