import pytest

from tests.browser.tapping import moves, reload, tap
from tests.rooms.seating import agree, cards, until
from tools.rig.namespace import on_another_network


def seated(doorman, rules):
    host = doorman.host(f"rules={rules}&seed=1")
    pages = [host, doorman.client(host, "Ana"), doorman.client(host, "Ben")]
    tap(host, "crown-0", "start")
    for page in pages:
        until(page, "#table")
    return pages


@pytest.fixture
def scored(doorman):
    """Everybody has a hand, and no timer moves the game on."""
    host, *_ = pages = seated(doorman, "scored")
    tap(host, "menu", "timer-0", "close-sheet")
    return pages


@pytest.mark.own_network
def test_phones_that_reload_sleep_or_change_network_get_their_hands_back_with_no_tap(scored):
    host, ana, ben = scored
    hands = [cards(page) for page in scored]
    assert all(hands)
    for page in (ana, host):
        reload(page)
        until(host, "#table:not(:has(.away))")
        agree(scored)
        assert [cards(page) for page in scored] == hands

    debugger = ben.context.new_cdp_session(ben)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    tap(ana, "pass")
    until(ana, "#banner:has-text('Ben has dropped out')")
    debugger.send("Debugger.resume")
    until(host, "#table:not(:has(.away))")
    agree(scored)
    assert (moves(ben), cards(ben)) == (1, hands[2])

    with on_another_network():
        tap(host, "pass")
        agree(scored)
        assert (moves(ben), cards(ben)) == (2, hands[2])


def test_a_guest_takes_over_with_hands_kept_and_the_old_host_returns_as_a_guest(doorman):
    host, ana, ben = seated(doorman, "classic")
    tap(host, "question-1")
    agree([host, ana, ben])
    hands, address = [cards(ana), cards(ben)], host.url
    host.close()

    until(ana, "#take-over[data-play]")
    tap(ana, "take-over")
    until(ana, "[data-link=linked]")
    agree([ana, ben])
    assert (moves(ana), [cards(ana), cards(ben)]) == (1, hands)

    returned = doorman.follow(address, context=host.context)
    until(ana, "#table:not(:has(.away))")
    until(returned, "#notice:has-text('Ana took over as host')")
    tap(returned, "close-notice", "menu")
    until(returned, "#sheet:not(:has(#fold))")
    tap(returned, "close-sheet")
    until(returned, "[data-link=linked]:not(:has(#banner)) #look[data-play]")
    tap(returned, "look")
    until(ben, "main[data-moves='2']")
