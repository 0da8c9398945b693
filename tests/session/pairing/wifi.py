"""Direct connections in memory, on a switchboard's clock. They speak real SDP."""

from dataclasses import dataclass, field
from ipaddress import ip_address
from itertools import count
from weakref import WeakValueDictionary

from game.session.pairing.connections import Described, Stalled
from game.session.pairing.sdp import Description, Endpoint, read_sdp, write_sdp
from game.session.rooms.network import Closed, Opened, Received

STEP_SECONDS = 0.01
NOTICE_SECONDS = 5  # before a connection sees that its other end has gone
_numbers = count()
_by_user = WeakValueDictionary()


class Radio:
    """One device's Wi-Fi. `port` is its place on the switchboard."""

    def __init__(self, port):
        self.port = port
        self.has_address = True
        self.in_range = True
        self.ends = []
        self.sent = []

    def move(self, *, in_range):
        self.in_range = in_range
        for end in self.ends:
            self.later(STEP_SECONDS if in_range else NOTICE_SECONDS, end.review)

    def change_address(self):
        """Open connections never recover, and the rest can only call out."""
        for end in self.ends:
            end.findable, end.broken = False, end.open

    def snap(self):
        """Every open connection breaks for good."""
        for end in [end for end in self.ends if end.open]:
            end.close()

    def later(self, seconds, action):
        self.port.board._at(self.port.board.now + seconds, action)  # noqa: SLF001


@dataclass(eq=False)
class End:
    owner: "FakeConnections"
    link: str
    local: Description
    remote: Description | None = None
    open: bool = False
    stalled: bool = False
    findable: bool = True
    broken: bool = False
    unsent: list = field(default_factory=list)

    @property
    def far(self):
        far = self.remote and _by_user.get(self.remote.user)
        return far if far and far.remote and far.remote.user == self.local.user else None

    def review(self):
        far = self.far
        if far is None or not (self.alive and far.alive):
            return
        addressed = self.calls(far) or far.calls(self)
        through = (self.open or addressed) and self.reaches(far)
        for end in (self, far):
            if through and not end.open:
                end.open = True
                end.owner.report(Opened(end.link, ""))
            elif end.open and end.stalled == through:
                end.stalled = not through
                end.owner.report(Stalled(end.link, end.stalled))
        self.flush()
        far.flush()

    @property
    def alive(self):
        return self.link in self.owner.ends

    def calls(self, far):
        return bool(self.remote.endpoints) and far.findable

    def reaches(self, far):
        return all(end.owner.radio.in_range and not end.broken for end in (self, far))

    def flush(self):
        far = self.far
        if far and far.alive and self.reaches(far):
            texts, self.unsent = self.unsent, []
            for text in texts:
                far.owner.report(Received(far.link, text))

    def close(self):
        """A device out of range hears nothing of it, and is left with a stalled connection."""
        if not self.alive:
            return
        self.flush()
        del self.owner.ends[self.link]
        self.owner.radio.ends.remove(self)
        self.owner.report(Closed(self.link))
        if self.open and (far := self.far) and far.alive:
            if self.reaches(far):
                far.close()
            else:
                far.stalled = True
                far.owner.report(Stalled(far.link, stalled=True))


class FakeConnections:
    def __init__(self, radio):
        self.radio = radio
        self.ends = {}
        self._events = []

    def offer(self, link):
        self._begin(link, None)

    def answer(self, link, offer):
        self._begin(link, read_sdp(offer))

    def accept(self, link, answer):
        if end := self.ends.get(link):
            end.remote = read_sdp(answer)
            self.radio.later(STEP_SECONDS, end.review)

    def send(self, link, text):
        if end := self.ends.get(link):
            self.radio.sent.append((end.far and end.far.owner.radio, text))
            end.unsent.append(text)
            self.radio.later(STEP_SECONDS, end.flush)

    def close(self, link):
        if end := self.ends.get(link):
            end.close()

    def close_all(self):
        for link in list(self.ends):
            self.close(link)

    def take_events(self):
        events, self._events = self._events, []
        return events

    def report(self, event):
        self._events.append(event)
        self.radio.later(0, self._wake)

    def _wake(self):
        self.radio.port.alarm = self.radio.port.board.now

    def _begin(self, link, remote):
        user = f"{next(_numbers):04x}"
        endpoints = (Endpoint(ip_address("192.168.1.7"), 50000),) * self.radio.has_address
        local = Description(user, user.rjust(24, "p"), bytes(32), endpoints)
        self.ends[link] = _by_user[user] = end = End(self, link, local, remote)
        self.radio.ends.append(end)
        sdp = write_sdp(local, offer=remote is None)
        self.radio.later(STEP_SECONDS, lambda: self.report(Described(link, sdp)))
