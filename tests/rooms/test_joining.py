from base64 import b64encode
from pathlib import Path

import pytest

from tests.browser.tapping import screen, tap
from tests.rooms.seating import invite_of, until, until_direct
from tests.rooms.spying import SPY
from tools.rig.devices import serve_script
from tools.rig.traffic import RECORDER
from tools.site.project import NODE_MODULES


@pytest.fixture
def scan(new_context):
    """Reads the QR code in a PNG."""
    library = NODE_MODULES / "qr-scanner"
    files = library / "qr-scanner.min.js", library / "qr-scanner-worker.min.js"
    with serve_script(Path(__file__).with_name("scanner.js"), *files) as url:
        page = new_context().new_page()
        page.goto(url)
        yield lambda png: page.evaluate(f"scan('data:image/png;base64,{b64encode(png).decode()}')")


def test_friends_join_by_the_qr_code_on_screen_and_by_typing_the_code(doorman, scan):
    host = doorman.open(doorman.services())
    tap(host, "host")
    host.fill("#name", "Olga")
    tap(host, "enter")
    until(host, ".qr svg")
    link = scan(host.locator(".qr").screenshot())
    assert link == invite_of(host)

    ana = doorman.follow(link)
    ana.fill("#name", "Ana")
    tap(ana, "enter")
    until(host, ".people :text('Ana')")

    ben = doorman.open(doorman.services())
    tap(ben, "join")
    ben.fill("#code", host.inner_text(".code").lower())
    ben.fill("#name", "Ben")
    tap(ben, "enter")
    until(host, "#banner:has-text('Ben is at the door')")
    until(ben, "[data-screen=knocking]")
    host.click("[id^=admit-]")
    for page in (host, ana, ben):
        until(page, ".people li:nth-child(3):has-text('Ben')")


def test_each_failure_is_told_apart_from_the_others(doorman, new_relay):
    invite, dead = invite_of(doorman.host()), new_relay()
    dead.stop()
    room = invite.partition("#")[2].partition("&")[0]
    places = {
        "No relay answered": f"{room}&relay={dead.url}&ice=none",
        "no host answered": f"room={'0' * 32}&{doorman.services()}",
        "not the host that this invite names": f"{room}&key={'0' * 20}&{doorman.services()}",
    }
    pages = {advice: doorman.open(f"name=Ana#{place}") for advice, place in places.items()}
    for advice, page in pages.items():
        until(page, "[data-screen=unreachable]")
        assert advice in page.inner_text("main")


def test_a_first_visit_gives_its_name_and_is_linked_while_python_loads(doorman, new_context, turn):
    host = doorman.host(ice=turn.url)
    page, held = new_context(locale="es").new_page(), []
    page.route("**/packed/*", lambda route: held.append(route))  # noqa: PLW0108 (Playwright marks it)
    page.add_init_script(SPY + RECORDER)
    page.goto(invite_of(host))
    until(page, "[data-screen=join]:has-text('Entrar')")
    assert page.evaluate("sockets.length") == 0
    page.fill("#name", "Ana")
    page.keyboard.press("Enter")
    until_direct(page)
    assert not page.locator("html[data-ready]").count()
    made = page.evaluate("[sockets.length, connections.length]")

    page.route("**/packed/*", lambda route: route.continue_())
    for route in held:
        route.continue_()
    until(page, "[data-link=linked] .people :text('Ana')")
    assert page.evaluate("[sockets.length, connections.length]") == made


def test_a_game_on_one_device_opens_no_socket_or_connection(doorman):
    page = doorman.open(f"players=Olga,Ana,Ben&seed=1&{doorman.services()}", init_script=SPY)
    tap(page, "question-1", "menu", "end-game", "confirm-yes")
    assert screen(page) == "verdict"
    assert page.evaluate("[sockets.length, connections.length]") == [0, 0]
