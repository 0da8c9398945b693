"""Who gets linked to whom, through a real relay and real data channels."""

import pytest

from tests.rooms.spying import ROUTES, SPY, through

# From now on, nothing that the page closes is seen to close.
CLOSE_UNSEEN = "RTCPeerConnection.prototype.close = RTCDataChannel.prototype.close = () => {}; null"
HALF_KILL_SOCKETS = "sockets.forEach((s) => { s.send = s.close = () => {}; s.onmessage = null; })"


def channels(device):
    return sorted(device.run("Object.values(device.links)"))


@pytest.fixture
def star(new_device):
    hub, *spokes = [new_device(init_script=SPY) for _ in range(3)]
    hub.tune(room="hub")
    for spoke in spokes:
        spoke.tune(room="spoke").reaches(hub)
    return hub, *spokes


def test_spokes_link_to_every_hub_and_hubs_to_each_other(star, new_device):
    hub, one, two = star
    returning = new_device().tune(room="hub")
    returning.reaches(hub, one, two)
    assert [len(channels(device)) for device in (hub, returning, one, two)] == [3, 3, 2, 2]


def test_a_guest_moves_from_the_code_to_the_secret(new_device):
    host, guest = new_device().tune(secret="hub", code="hub"), new_device().tune(code="spoke")
    guest.reaches(host)
    assert channels(host) == channels(guest) == ["code"]
    guest.tune(secret="spoke").reaches(host)
    host.until_links(1)
    host.tune(secret="hub").reaches(guest)
    assert channels(host) == channels(guest) == ["secret"]
    assert host.run("device.opened.length") == 2


def test_a_takeover_and_a_step_down_relink_everyone(star):
    old, successor, guest = star
    successor.tune(room="hub").reaches(old, guest)
    old.tune(room="spoke")
    successor.reaches(old, guest)
    guest.until_links(1)
    assert len(channels(old)) == 1


@pytest.mark.parametrize("role", ["hub", "spoke"])
def test_a_reloaded_page_relinks(star, role):
    hub, spoke, _ = star
    reloaded, other = (hub, spoke) if role == "hub" else (spoke, hub)
    reloaded.page.reload()
    reloaded.tune(room=role).reaches(other)


def test_a_page_that_only_seemed_to_leave_comes_back(star, new_device):
    hub, one, two = star
    hub.run("dispatchEvent(new Event('beforeunload'))")
    hub.reaches(one, two, new_device().tune(room="spoke"))


def test_redial_makes_a_new_link_while_the_hub_believes_in_the_old_one(star):
    hub, spoke, _ = star
    spoke.run(CLOSE_UNSEEN)
    spoke.run(HALF_KILL_SOCKETS)
    spoke.run("device.network.redial()")
    spoke.reaches(hub)
    assert spoke.run("[device.opened.length, device.closed.length]") == [2, 1]
    assert hub.run("[device.opened.length, device.closed.length]") == [3, 0]


def test_redial_on_a_hub_replaces_its_sockets_and_keeps_its_links(star, new_device):
    hub, one, two = star
    hub.run(HALF_KILL_SOCKETS)
    assert hub.run("device.network.redial(), sockets.length") == 2
    hub.reaches(one, two, new_device().tune(room="spoke"))
    assert hub.run("device.closed") == []


def test_a_hub_finds_out_by_itself_that_its_socket_is_half_dead(new_device):
    hub = new_device(init_script=SPY).tune(room="hub")
    hub.until_progress("searching")
    hub.run(HALF_KILL_SOCKETS)
    new_device().tune(room="spoke").reaches(hub)


def test_a_dropped_peer_comes_back_on_a_new_link(star):
    hub, spoke, _ = star
    hub.run("device.network.drop(device.opened[0])")
    spoke.until("device.opened.length === 2")
    spoke.reaches(hub)
    assert len(set(hub.run("device.opened"))) == 3


def test_with_no_channels_every_socket_and_connection_closes(star):
    hub, spoke, _ = star
    hub.tune()
    hub.until("sockets.every((socket) => socket.readyState === WebSocket.CLOSED)")
    hub.until("connections.every((connection) => connection.connectionState === 'closed')")
    spoke.until_links(0)
    spoke.until_progress("searching")


# The relay takes an event 40 s off, and refuses one that is hours off.
@pytest.mark.parametrize("seconds", [-40, 40, -7200, 7200])
def test_a_wrong_clock_does_not_matter(new_device, seconds):
    clock = f"{{ const now = Date.now; Date.now = () => now() + {seconds * 1000}; }}"
    hub = new_device().tune(room="hub")
    new_device(init_script=clock).tune(room="spoke").reaches(hub)


def test_links_outlast_a_relay_outage_and_new_ones_follow_it(star, relay, new_device):
    hub, one, two = star
    relay.stop()
    hub.until_progress("relays")
    hub.reaches(one, two)
    late = new_device().tune(room="spoke")
    relay.start()
    late.reaches(hub)
    assert hub.run("device.closed") == []


def test_dead_relays_do_no_harm_and_two_live_ones_make_one_link(new_device, new_relay):
    relays = stopped, frozen, *_ = [new_relay() for _ in range(4)]
    stopped.stop()
    frozen.freeze()
    urls = ["ws://127.0.0.1:99999", *(relay.url for relay in relays)]
    hub, spoke = new_device(urls).tune(room="hub"), new_device(urls).tune(room="spoke")
    spoke.reaches(hub)
    hub.reaches(spoke)
    assert hub.run("device.opened.length") == 1


def test_a_link_can_be_forced_through_turn(new_device, turn):
    hub = new_device(rtc=through(turn)).tune(room="hub")
    spoke = new_device(rtc=through(turn), init_script=SPY).tune(room="spoke")
    hub.reaches(spoke)
    assert set(spoke.run(ROUTES)) == {"relay"}


def test_progress_stops_at_the_step_that_fails(new_device, relay, turn):
    relay.stop()
    spoke = new_device(rtc=through(turn, "wrong"), init_script=SPY).tune(room="spoke")
    spoke.until("sockets.length > 1")
    assert spoke.run("device.network.progress()") == "relays"
    relay.start()
    spoke.until_progress("searching")
    new_device().tune(room="hub")
    spoke.until("connections.some((c) => c.remoteDescription && c.iceGatheringState == 'complete')")
    assert spoke.run("[device.progress.at(-1), device.opened]") == ["linking", []]
