"""A whole evening with no internet, since starting phones is the costly part."""

from random import Random

from tests.browser.tapping import reload
from tests.rooms.seating import cards, play_out

HOSTING = "?host&name=Olga&seed=1&relay=none&ice=none"
LINKS = "connections.filter((it) => it.connectionState === 'connected').length"


def test_a_party_with_no_relay_and_no_web_server(offline_phones):
    olga, ana, ben, tv = offline_phones(4)
    olga.start(HOSTING)
    olga.tap("pair")
    for guest, name in ((ana, "Ana"), (ben, "Ben"), (tv, "")):
        guest.start()
        guest.joins(olga, name)
        assert not guest.filming
    ben.type("newcomer", "Cy")
    olga.until_says("Cy")
    olga.tap("back", "crown-0", "start")
    assert not olga.filming
    ana.until(".hand")
    hand = cards(ana.page)
    assert hand

    def all_is_as_it_was(*phones):
        for phone in phones:
            phone.until("[data-link=linked] .table")
        assert cards(ana.page) == hand

    reload(ana.page)
    ana.pairs_again(olga)
    all_is_as_it_was(olga, ana)

    ana.until_true(f"{LINKS} > 1")  # to a deputy as well, which takes a moment
    reload(olga.page)
    tv.pairs_again(olga)
    olga.until("#room:not(:has(#banner))")
    all_is_as_it_was(olga, ana, ben, tv)

    olga.page.close()
    ben.tap("take-over")
    ana.until("#room:not(:has(#take-over))")
    all_is_as_it_was(ana, ben, tv)

    pages = [ben.page, ana.page, tv.page]
    play_out(pages, Random(1))
    ben.tap("rematch")
    for phone in (ana, tv):
        phone.until("main:not([data-screen=verdict]) [data-link=linked]")
