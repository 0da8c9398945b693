import re

import pytest

from game.session.rooms.network import Progress
from game.session.rooms.protocol import CloseReason
from game.session.rooms.services import Services
from game.ui.core.languages import LANGUAGES
from tests.ui.driver import game_url
from tests.ui.rooms.phones import Phone, gathered, playing

RELAY, TURN = "wss://relay.example", "turn:imp:s%26cret@turn.example:3478"


def stuck_guest(host, step, **options):
    guest = host.open(host.invite, **options)
    guest.port.stuck = step
    guest.type("name", "Ana", enter=True)
    return guest


def speak_another_version(phone):
    send = phone.port.send
    phone.port.send = lambda link, text: send(link, re.sub(r'"version":\d+', '"version":999', text))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("step", Progress)
def test_the_step_that_fails_is_named_with_advice_within_twenty_seconds(step, language):
    guest = stuck_guest(*gathered(1), step, languages=[language])
    words = LANGUAGES[language]
    assert (guest.screen == "connecting") == (step is not Progress.UNSUPPORTED)
    guest.wait(17)
    assert guest.screen == "unreachable"
    assert words.pattern(f"step.{step}.why") in guest.text
    failed = re.search(r'<li class="failed">.*?</svg>(.*?)</li>', guest.html)[1]
    step = Progress.RELAYS if step is Progress.OFFLINE else step
    assert failed == words.pattern(f"step.{step}" if f"step.{step}" in words else "step.loading")


def test_a_failed_guest_gets_in_by_itself_once_the_way_is_clear():
    guest = stuck_guest(*gathered(1), Progress.RELAYS)
    guest.wait(17)
    guest.port.stuck = None
    guest.wait(3)
    assert guest.names == ["Olga", "Ana"]


@pytest.mark.parametrize(
    ("control", "screen"),
    [("retry", "connecting"), ("other-code", "join"), ("one-device", "setup")],
)
def test_a_failure_offers_ways_on(control, screen):
    guest = stuck_guest(*gathered(1), Progress.LINKING)
    guest.wait(17)
    guest.tap(control)
    assert guest.screen == screen


def test_a_host_with_no_relay_is_told():
    host = Phone("host&name=Olga")
    host.port.stuck = Progress.RELAYS
    host.wait(17)
    assert "No relay answered" in host.text


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (Progress.OFFLINE, "This device is offline"),
        (Progress.RELAYS, "No relay answers"),
        (Progress.LINKING, "keeps failing"),
    ],
)
def test_a_guest_whose_own_network_fails_is_not_told_that_the_host_has_gone(step, words):
    _, ana, *_ = playing()
    ana.port.stuck = step
    ana.reload()
    ana.wait(17)
    assert words in ana.text
    assert ("offline" in ana.text) == (step is Progress.OFFLINE)
    assert "Pair again" not in ana.text


def test_different_versions_are_both_told_to_reload():
    [host] = gathered(1)
    guest = host.open(host.invite)
    for phone in (host, guest):
        speak_another_version(phone)
    guest.type("name", "Ana", enter=True)
    for phone in (host, guest):
        assert "another version" in phone.text
        assert "reload" in phone.controls
    assert host.names == ["Olga"]


def test_services_set_in_the_page_are_kept_used_and_sent_in_the_invite():
    host = Phone("#host")
    host.tap("services")
    host.type("service-relay", RELAY)
    host.type("service-ice", TURN, enter=True)
    host.reload()
    host.type("name", "Olga", enter=True)
    guest = host.invites("Ana")
    assert {phone.port.tunings[-1][0] for phone in (host, guest)} == {Services(RELAY, TURN)}


def test_the_url_comes_before_the_services_that_the_site_was_built_with():
    host = Phone("host&ice=none")
    host.device.services = Services(RELAY, TURN)
    host.type("name", "Olga", enter=True)
    assert host.invite.endswith(f"&relay={RELAY}&ice=none")


@pytest.mark.parametrize(("language", "advice"), [("en", "with wss://,"), ("es", "por wss://,")])
def test_a_bad_relay_is_named_and_not_saved(language, advice):
    host = Phone("#host", languages=[language])
    host.tap("services")
    host.type("service-relay", "http://relay.example", enter=True)
    assert "http://relay.example" in host.text
    assert advice in host.text
    assert host.app.shell.settings.services == Services()


@pytest.mark.parametrize("bad", ["relay=ws://relay.example", "ice=turn.example"])
def test_a_bad_service_in_a_url_opens_no_room(bad):
    host = Phone(f"host&name=Olga&{bad}")
    assert bad.partition("=")[2] in host.text
    assert (host.screen, host.port.tunings) == ("host", [])


def test_play_on_one_device_contacts_nothing():
    tab = Phone(game_url(relay=RELAY))
    tab.tap("question-1")
    assert not tab.port.tunings


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_every_parting_has_its_words(language):
    shown = set(CloseReason) - {CloseReason.REPLACED, CloseReason.HANDED_OVER}
    keys = {f"parting.{why}.why" for why in shown}
    assert all(key in language for key in keys)
