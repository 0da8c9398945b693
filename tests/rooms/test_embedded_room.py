# ruff: noqa: F811
from tests.browser.framing import STRICT, embed  # noqa: F401
from tests.browser.tapping import tap, wait_until_ready
from tests.rooms.seating import agree, invite_of, until


def test_a_sandboxed_frame_hosts_a_room_and_takes_it_full_size(embed, doorman, site):
    sandbox = f"{STRICT} allow-popups allow-popups-to-escape-sandbox"
    framed = embed(f"host&name=Olga&{doorman.services()}", sandbox=sandbox).play()
    assert invite_of(framed.frame).startswith(f"{site}#room=")
    guest = doorman.client(framed.frame, "Ana")
    with framed.page.context.expect_page() as opened:
        tap(framed, "full-size")
    host = opened.value
    wait_until_ready(host)
    until(host, ".members > li:has-text('Ana')")
    agree([host, guest])
