"""The network in memory, with a clock that waits and weather that is the same on every run.

board = Switchboard(seed=1, loss=0.1)
port = board.port("Ana")  # a `Network`
port.on_wake = app.wake
board.run(5)
"""

from collections import deque
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import combinations, count
from random import Random

from game.session.rooms.network import Closed, Opened, Progress, Received, Role

MAX_TEXT_BYTES = {Role.HUB: 64 * 1024, Role.SPOKE: 8 * 1024 * 1024}
LINKING_SECONDS = 0.1
RELINKING_SECONDS = 1.0
_TIMER_SLACK = 0.001  # as in a browser, a timer never fires early


@dataclass(frozen=True)
class Sent:
    time: float
    sender: str
    receiver: str
    channel: str
    text: str


@dataclass(eq=False)
class Stay:
    """One port's time on one channel. Two stays have at most one link between them."""

    port: "Port"
    channel: str
    role: Role
    ends: dict["Stay", "End"] = field(default_factory=dict)


@dataclass(eq=False)
class End:
    stay: Stay
    link: str
    far: "End" = None
    open: bool = True
    busy_until: float = 0.0


class Port:
    """One page's `Network`. Set `stuck` to the step at which it should fail to connect."""

    def __init__(self, board, name):
        self.board, self.name = board, name
        self.on_wake = lambda: None
        self.alarm = None
        self.asleep = False  # what arrives meanwhile waits for it
        self.stuck = None
        self.tunnelled = False  # its links go through relays
        self.congested = False
        self.lag = 0.0  # added to all that it sends
        self.tunings = []
        self.stays = {}
        self.ends = {}
        self.events = deque()

    def tune(self, services, channels):
        self.tunings.append((services, dict(channels)))
        self._rejoin(channels, lambda stay: channels.get(stay.channel) != stay.role)

    def redial(self):
        channels = {channel: stay.role for channel, stay in self.stays.items()}
        self._rejoin(channels, lambda stay: stay.role is Role.SPOKE or not stay.ends)

    def send(self, link, text):
        if link in self.ends:
            self.board.carry(self.ends[link], text)

    def drop(self, link):
        if end := self.ends.pop(link, None):
            end.open = False
            del end.stay.ends[end.far.stay]
            self.events.append(Closed(link))
            self.board.hang_up(end)

    def take_events(self):
        events, self.events = list(self.events), deque()
        return events

    def busy(self):
        return self.congested

    def progress(self):
        return self.stuck or (Progress.LINKING if self.ends else Progress.SEARCHING)

    def unload(self):
        """The page goes, and says so to its peers."""
        self._rejoin({}, lambda _: True)
        self.events.clear()
        self.alarm = None

    def _rejoin(self, channels, unwanted):
        for stay in list(filter(unwanted, self.stays.values())):
            del self.stays[stay.channel]
            for end in list(stay.ends.values()):
                self.drop(end.link)
        for channel, role in channels.items():
            self.stays.setdefault(channel, Stay(self, channel, role))
        self.board.introduce_in(LINKING_SECONDS)


class Switchboard:
    """`loss` and `repeats` are each text's chances, and `delay` the most that one can take."""

    def __init__(self, seed=0, *, loss=0.0, delay=0.0, repeats=0.0):
        self.now = 1_000_000.0
        self.loss, self.delay, self.repeats = loss, delay, repeats
        self.ports = []
        self.traffic = []
        self._island = set()
        self._unheard_closes = []
        self._chance = Random(seed)
        self._agenda = []
        self._numbers = count()

    def port(self, name=""):
        self.ports.append(Port(self, name))
        return self.ports[-1]

    def partition(self, *ports):
        """These hear only each other. Links across the divide stay open, and carry nothing."""
        self._island = set(ports)

    def heal(self):
        self._island = set()
        closes, self._unheard_closes = self._unheard_closes, []
        for end in closes:
            self.hang_up(end)

    def run(self, seconds, until=lambda: False):
        """Let time pass, and return whether it stopped early because `until` came true."""
        deadline = self.now + seconds
        while True:
            self._wake_ports()
            if until():
                return True
            alarms = (p.alarm + _TIMER_SLACK for p in self.ports if p.alarm and not p.asleep)
            due = min((*alarms, *(entry[0] for entry in self._agenda[:1]), float("inf")))
            if self.now >= deadline and due > deadline:
                return False
            self.now = max(self.now, min(due, deadline))
            while self._agenda and self._agenda[0][0] <= self.now:
                heappop(self._agenda)[2]()

    # For ports

    def carry(self, end, text):
        sender, receiver, chance = end.stay.port, end.far.stay.port, self._chance
        self.traffic.append(Sent(self.now, sender.name, receiver.name, end.stay.channel, text))
        if len(text.encode()) > MAX_TEXT_BYTES[end.far.stay.role] or chance.random() < self.loss:
            return
        end.busy_until = max(end.busy_until, self.now + sender.lag + self.delay * chance.random())
        self._at(end.busy_until, lambda: self._deliver(end, text))
        if chance.random() < self.repeats:
            self._at(end.busy_until + chance.random(), lambda: self._deliver(end, text))

    def hang_up(self, end):
        self._at(max(end.busy_until, self.now), lambda: self._close(end))

    def introduce_in(self, seconds):
        self._at(self.now + seconds, self._introduce)

    def _at(self, when, action):
        heappush(self._agenda, (when, next(self._numbers), action))

    def _wake_ports(self):
        for port in self.ports:
            rang = port.alarm is not None and port.alarm <= self.now
            if not port.asleep and (rang or port.events):
                port.alarm = None if rang else port.alarm
                port.on_wake()

    def _reachable(self, one, other):
        return (one.port in self._island) == (other.port in self._island)

    def _deliver(self, end, text):
        if end.far.open and self._reachable(end.stay, end.far.stay):
            end.far.stay.port.events.append(Received(end.far.link, text))

    def _close(self, end):
        if not self._reachable(end.stay, end.far.stay):
            self._unheard_closes.append(end)
        elif end.far.open:
            end.far.stay.port.drop(end.far.link)
        else:
            self.introduce_in(RELINKING_SECONDS)

    def _introduce(self):
        stays = [stay for port in self.ports for stay in port.stays.values()]
        waiting = False
        for one, other in combinations(stays, 2):
            suited = one.channel == other.channel and Role.HUB in (one.role, other.role)
            if not suited or other in one.ends or one in other.ends:
                continue
            ready = not any(stay.port.asleep or stay.port.stuck for stay in (one, other))
            if ready and self._reachable(one, other):
                self._link(one, other)
            else:
                waiting = True
        if waiting and all(action != self._introduce for *_, action in self._agenda):
            self.introduce_in(RELINKING_SECONDS)

    def _link(self, one, other):
        near, far = (End(stay, f"link-{next(self._numbers)}") for stay in (one, other))
        near.far, far.far = far, near
        tunnel = one.port.tunnelled or other.port.tunnelled
        for end in (near, far):
            end.stay.ends[end.far.stay] = end.stay.port.ends[end.link] = end
            end.stay.port.events.append(Opened(end.link, end.stay.channel, near.link, tunnel))
