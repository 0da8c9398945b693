"""How much we ask of other people's relays. The sockets and the clock are stand-ins."""

import pytest

FAKE_RELAYS = """
Object.assign(window, { urls: [], sent: [], verdict: [true, ""] });
window.WebSocket = class {
  static OPEN = 1;
  readyState = 1;
  constructor(url) { urls.push(url); queueMicrotask(() => this.onopen?.()); }
  close() {}
  send(text) {
    const [type, subject] = JSON.parse(text);
    sent.push(type);
    const reply = type === "REQ" ? ["EOSE", subject] : ["OK", subject.id, ...verdict];
    queueMicrotask(() => this.onmessage?.({ data: JSON.stringify(reply) }));
  }
};
"""
OLDER_RELEASES = (
    *("relay.nostr.dev.br", "relay.aarpia.com", "relay.agentry.com"),
    *("nostr.christiansass.de", "nostrcity-club.fly.dev"),
)
ANNOUNCEMENTS = "sent.filter((type) => type === 'EVENT').length"


@pytest.fixture
def device(new_device):
    device = new_device(init_script=FAKE_RELAYS)
    device.page.clock.install()
    return device


def pass_minutes(device, minutes):
    # In steps, since signing an event takes real time.
    for _ in range(minutes * 12):
        device.page.clock.run_for(5000)


@pytest.mark.parametrize("role", ["hub", "spoke"])
def test_announcements_grow_rare(device, role):
    device.tune(room=role).until_progress("searching")
    pass_minutes(device, 5)
    device.until(f"{ANNOUNCEMENTS} >= 6")
    assert device.run(ANNOUNCEMENTS) <= 12
    assert device.run("urls.length") == 1


def test_a_relay_that_says_slow_down_is_left_alone_even_on_redial(device):
    device.run("verdict = [false, 'rate-limited: slow down']")
    device.tune(room="spoke").until(f"{ANNOUNCEMENTS} === 1")
    for _ in range(10):
        device.run("device.network.redial()")
        pass_minutes(device, 1)
    assert 2 <= device.run("urls.length") <= 7
    assert device.run(ANNOUNCEMENTS) <= 7


def test_everyone_starts_on_the_same_relays_and_they_include_those_of_older_releases(
    device, new_device
):
    other = new_device(init_script=FAKE_RELAYS)
    device.relays = other.relays = None
    urls = device.tune(room="hub").run("urls")
    assert urls[0] == "wss://nos.lol/"
    assert {f"wss://{host}/" for host in OLDER_RELEASES} < set(urls)
    assert other.tune(code="spoke").run("urls") == urls


@pytest.mark.parametrize(
    ("role", "relays", "accepted", "used"),
    [
        ("hub", None, True, 8),
        ("hub", None, False, 16),
        ("spoke", None, True, 16),
        ("spoke", ["wss://set.example"], False, 1),
    ],
)
def test_the_search_widens_while_nobody_answers_but_never_past_a_set_list(
    device, role, relays, accepted, used
):
    device.relays = relays
    device.run(f"verdict = [{str(accepted).lower()}, 'error: down']")
    device.tune(room=role).until(f"{ANNOUNCEMENTS} > 0")
    pass_minutes(device, 1)
    assert len(set(device.run("urls"))) == used


def test_an_empty_list_means_no_relay(device):
    device.relays = []
    assert device.tune(room="hub").run("[urls, device.network.progress()]") == [[], "relays"]
