import pytest

from game.session.pairing.failures import PairingFailure
from game.ui.core.languages import LANGUAGES
from game.ui.core.ports.pairing import Camera
from tests.ui.pairing.party import Offline, offering, pair, paired, radio, replying, scan, shown

WORDS = LANGUAGES["en"]
FAILURES = (Camera.REFUSED, Camera.MISSING, Camera.BUSY)


def advice(phone):
    return [
        failure for failure in PairingFailure if WORDS.pattern(f"pair.snag.{failure}") in phone.text
    ]


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_trouble_has_advice_of_its_own(code):
    keys = [
        *(f"pair.snag.{failure}" for failure in PairingFailure),
        *(f"pair.camera.{c}" for c in FAILURES),
    ]
    assert len({LANGUAGES[code].pattern(key) for key in keys}) == len(keys)


@pytest.mark.parametrize("failure", FAILURES)
def test_a_camera_that_fails_gives_way_to_pasting_and_can_be_tried_again(failure):
    olga = Offline("host&name=Olga")
    olga.device.pairing.permission = failure
    olga.tap("pair")
    assert WORDS.pattern(f"pair.camera.{failure}") in olga.text
    ana = replying(olga, "Ana")
    olga.type("pair-text", shown(ana), enter=True)
    assert ana.screen == "lobby"
    olga.device.pairing.permission = Camera.ON
    olga.tap("pair-camera")
    assert pair(olga, "Ben").screen == "lobby"


@pytest.mark.parametrize(
    ("spoil", "failure"),
    [
        (lambda _: "https://menu.example/#starters", PairingFailure.NOT_A_CODE),
        (lambda _: "x" * 1_000_000, PairingFailure.NOT_A_CODE),
        (lambda code: code[:-9], PairingFailure.DAMAGED),
        (lambda code: code.replace("YYD1", "YYD2"), PairingFailure.OTHER_VERSION),
    ],
)
def test_a_wrong_code_is_explained_to_either_side_and_the_right_one_still_works(spoil, failure):
    olga = offering()
    ana = olga.open("#pair")
    scan(ana, spoil(shown(olga)))
    assert advice(ana) == [failure]
    scan(ana, shown(olga))
    ana.type("name", "Ana", enter=True)
    scan(olga, spoil(shown(ana)))
    assert advice(olga) == [failure]
    scan(olga, shown(ana))
    assert (advice(olga), ana.screen) == ([], "lobby")


def test_a_damaged_code_in_a_link_opens_the_scanner():
    olga = offering()
    ana = olga.open(f"{shown(olga)[:-9]}&name=Ana")
    assert (ana.screen, advice(ana)) == ("scan", [PairingFailure.DAMAGED])


def test_the_second_guest_to_scan_one_code_is_told_to_scan_again():
    olga = offering()
    ana, ben = replying(olga, "Ana"), replying(olga, "Ben")
    scan(olga, shown(ana))
    scan(olga, shown(ben))
    assert advice(olga) == [PairingFailure.STALE]
    ben.tap("pair-rescan")
    scan(ben, shown(olga))
    scan(olga, shown(ben))
    assert ben.names == ["Olga", "Ana", "Ben"]


def test_a_reply_from_before_the_hosts_reload_is_stale():
    olga = offering()
    ana = replying(olga, "Ana")
    olga.reload()
    olga.tap("pair")
    scan(olga, shown(ana))
    assert advice(olga) == [PairingFailure.STALE]


def test_codes_expire_and_the_hosts_is_replaced():
    olga = offering()
    first, ana = shown(olga), replying(olga, "Ana")
    olga.wait(15 * 60 + 5)
    assert (advice(ana), shown(ana)) == ([PairingFailure.EXPIRED], None)
    assert shown(olga) not in (first, None)


def test_codes_of_another_room_are_told_apart():
    olga, ana = paired(2)
    other = olga.open("host&name=Zed")
    other.tap("pair")
    olga.tap("pair")
    for code in (shown(other), shown(replying(other, "Yan"))):
        scan(olga, code)
        assert advice(olga) == [PairingFailure.OTHER_ROOM]
    assert ana.link == "linked"


def test_a_code_of_the_wrong_kind_is_named():
    olga = offering()
    ana, ben = replying(olga, "Ana"), olga.open("#pair")
    scan(ben, shown(ana))
    assert advice(ben) == [PairingFailure.A_REPLY]
    scan(olga, shown(olga))
    assert advice(olga) == [PairingFailure.OWN_CODE]
    ana.tap("pair-rescan")
    scan(ana, shown(olga).partition("&pair=")[0])
    assert advice(ana) == [PairingFailure.PLAIN_INVITE]


def test_an_isolating_network_is_named_on_both_phones_and_one_device_is_offered():
    olga = offering()
    ana = replying(olga, "Ana")
    radio(ana).move(in_range=False)
    scan(olga, shown(ana))
    olga.wait(20)
    assert advice(olga) == [PairingFailure.ISOLATED]
    assert "keep phones apart" in ana.text
    olga.tap("pair-fold", "confirm-yes")
    assert olga.screen == "setup"


def test_a_phone_with_no_address_is_told_so_and_carries_on_once_it_has_one():
    olga = Offline("host&name=Olga")
    radio(olga).has_address = False
    olga.tap("pair")
    assert (shown(olga), advice(olga)) == (None, [PairingFailure.NO_ADDRESS])
    radio(olga).has_address = True
    olga.wait(5)
    ana = olga.open(shown(olga))
    radio(ana).has_address = False
    ana.type("name", "Ana", enter=True)
    assert (shown(ana), advice(ana), advice(olga)) == (None, [PairingFailure.NO_ADDRESS], [])
    radio(ana).has_address = True
    ana.wait(5)
    scan(olga, shown(ana))
    assert ana.screen == "lobby"
