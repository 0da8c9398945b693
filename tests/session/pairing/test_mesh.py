"""Meshes with no room on top: what they promise as a `Network`, whatever a peer says."""

from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from game.session.pairing.codes import Offer, read_code, write_code
from game.session.pairing.manual import MAX_OFFERS, Answer, Offers
from game.session.pairing.mesh import REST_SECONDS, Mesh
from game.session.pairing.neighbours import NOTES_A_MINUTE
from game.session.pairing.notes import MAX_NOTE, MAX_PEERS, Letter, Status, read_note, write_note
from game.session.pairing.sdp import Description
from game.session.pairing.wires import MAX_WIRES
from game.session.rooms.keys import secret_channel
from game.session.rooms.network import Opened, Progress, Received, Role
from game.session.rooms.services import Services
from tests.session.pairing.wifi import FakeConnections, Radio
from tests.session.switchboard import Switchboard

SECRET = "0" * 32
CHANNEL = secret_channel(SECRET)


class Device:
    """It checks as it goes that links open once, and carry texts only while they are open."""

    def __init__(self, board, name, role, *, relayed=False, services=None):
        self.board, self.name, self.port = board, name, board.port(name)
        self.port.stuck, self.port.on_wake = None if relayed else Progress.RELAYS, self.tick
        self.radio = Radio(self.port)
        self.connections = FakeConnections(self.radio)
        self.mesh = Mesh(self.port, self.connections, name, lambda: board.now)
        self.links, self.texts, self._ever = set(), [], set()
        self._services = services or Services()
        self.become(role)

    def become(self, role):
        self.role = role
        self.mesh.tune(self._services, {CHANNEL: role} if role else {})
        self.tick()

    def tick(self):
        for event in self.mesh.take_events():
            if isinstance(event, Opened):
                assert (event.link in self._ever, event.channel) == (False, CHANNEL)
                self._ever.add(event.link)
                self.links.add(event.link)
            elif isinstance(event, Received):
                assert event.link in self.links
                self.texts.append(event.text)
            else:
                self.links.remove(event.link)
        self.port.alarm = self.board.now + 1

    def pair(self, guest):
        offers = Offers(self.mesh.wires)
        offers.keep_one_ready(self.board.now)
        self.board.run(0.1)
        answer = Answer(guest.mesh.wires, read_code(offers.code), SECRET, self.board.now)
        self.board.run(0.1)
        offers.take(read_code(answer.code), SECRET, self.board.now)
        self.board.run(1)

    def say(self, text):
        for link in self.links:
            self.mesh.send(link, text)

    def blurt(self, text):
        """On its first wire, past the mesh."""
        self.connections.send(self.radio.ends[0].link, text)


def star(size):
    board = Switchboard()
    hub, *spokes = (Device(board, str(n), Role.SPOKE if n else Role.HUB) for n in range(size))
    for spoke in spokes:
        hub.pair(spoke)
    return board, [hub, *spokes]


def offer_from(sender, to):
    description = Description("user", sender.rjust(22, "p"), bytes(32), ())
    return write_note(Letter(sender, to, write_code(Offer(description))))


def test_a_dropped_link_delivers_what_was_sent_and_returns_after_a_pause():
    board, (hub, spoke) = star(2)
    hub.say("farewell")
    hub.mesh.drop(*hub.links)
    spoke.say("too late")
    board.run(REST_SECONDS - 0.5)
    assert (spoke.texts, hub.links) == (["farewell"], set())
    board.run(2)
    spoke.say("again")
    board.run(1)
    assert hub.texts == ["again"]


_MISHAPS = {
    "hub": lambda device: device.become(Role.HUB),
    "spoke": lambda device: device.become(Role.SPOKE),
    "step out": lambda device: device.become(None),
    "drop": lambda device: [device.mesh.drop(link) for link in sorted(device.links)],
    "leave range": lambda device: device.radio.move(in_range=False),
    "return": lambda device: device.radio.move(in_range=True),
    "talk": lambda device: device.say("noise"),
}
mishaps = st.tuples(st.integers(0, 4), st.sampled_from([*_MISHAPS]), st.sampled_from([0, 0.015, 7]))


@settings(max_examples=60)
@given(st.lists(mishaps, max_size=12), st.sets(st.integers(0, 4), min_size=1, max_size=2))
def test_whatever_happened_hubs_end_up_linked_once_to_everybody_and_spokes_to_hubs(story, hubs):
    board, devices = star(5)
    for who, what, pause in story:
        _MISHAPS[what](devices[who])
        board.run(pause)
    for place, device in enumerate(devices):
        device.radio.move(in_range=True)
        device.become(Role.HUB if place in hubs else Role.SPOKE)
    board.run(60)
    for device in devices:
        device.texts.clear()
        device.say(device.name)
    board.run(1)
    for one, other in combinations(devices, 2):
        linked = Role.HUB in (one.role, other.role)
        assert one.texts.count(other.name) == other.texts.count(one.name) == linked


names = st.sampled_from(["0", "1", "2", "stranger", ""])
notes = st.one_of(
    st.builds(
        Status,
        names,
        st.sampled_from([*Role, None]),
        st.lists(names, max_size=3).map(tuple),
        st.sampled_from([0, 1, 2, 2**53 - 1]),
    ).map(write_note),
    st.builds(Letter, names, names, st.text(max_size=9), st.booleans()).map(write_note),
    st.builds(offer_from, names, names),
    st.text(max_size=20).map("~".__add__),
    st.text(max_size=20),
)


@settings(max_examples=60)
@given(st.lists(notes, max_size=10))
def test_nothing_that_one_guest_says_disturbs_another(nonsense):
    board, (hub, rogue, honest) = star(3)
    before = set(honest.links)
    for text in nonsense:
        rogue.blurt(text)
    board.run(25)
    honest.say("still here")
    board.run(1)
    assert (honest.links, hub.texts[-1]) == (before, "still here")


def test_a_letter_is_passed_on_only_for_its_writer():
    board, (_, rogue, honest) = star(3)
    before = len(honest.radio.ends)
    rogue.blurt(offer_from("stranger", honest.name))
    board.run(1)
    assert len(honest.radio.ends) == before
    rogue.blurt(offer_from(rogue.name, honest.name))
    board.run(1)
    assert len(honest.radio.ends) == before + 1


def test_a_flood_of_offers_is_bounded_and_costs_nobody_a_link_or_a_spare():
    board, (hub, rogue, _) = star(3)
    before = list(hub.radio.ends)
    for number in range(2 * NOTES_A_MINUTE):
        rogue.blurt(offer_from(f"x{number}", hub.name))
    board.run(1)
    assert len(hub.radio.ends) == MAX_WIRES
    board.run(25)
    assert hub.radio.ends == before


def test_notes_past_their_limits_are_not_read():
    assert read_note(write_note(Status("a", None, ("b",) * MAX_PEERS, 0)))
    assert not read_note(write_note(Status("a", None, ("b",) * (MAX_PEERS + 1), 0)))
    assert not read_note(write_note(Letter("a", "b", "c" * MAX_NOTE)))


def test_only_the_latest_offers_are_kept():
    board, [hub] = star(1)
    offers = Offers(hub.mesh.wires)
    for _ in range(MAX_OFFERS + 5):
        offers.renew()
        offers.keep_one_ready(board.now)
    assert len(hub.radio.ends) == MAX_OFFERS


def test_a_device_that_hides_behind_turn_is_given_no_wire():
    board = Switchboard()
    hub = Device(board, "hub", Role.HUB, relayed=True)
    shy = Device(board, "shy", Role.SPOKE, relayed=True, services=Services(ice="turn-only"))
    bold = Device(board, "bold", Role.SPOKE, relayed=True)
    hub.pair(Device(board, "paired", Role.SPOKE))
    board.run(20)
    assert (len(shy.radio.ends), len(bold.radio.ends), shy.texts) == (0, 1, [])
