"""A host and its guests, wired together in memory. Every message travels as JSON."""

from game.model.events import Joined
from game.session.codec import decode, dumps, parse
from game.session.guest import Guest
from game.session.host import Host
from game.session.messages import Play, Refusal, Reply, Request, Undo
from tests.rules.tables import NAMES, seat_of
from tests.session.games import game_at


class Room:
    """Each player has a device named after them. Olga's is the chair, and the TV has no seat."""

    def __init__(self, scene):
        game = game_at(scene.state)
        owners = {e.seat: NAMES[e.seat] for e in game.log if isinstance(e, Joined)}
        self.host = Host(game, "Olga", owners)
        self.now = 0.0
        self.guests = {}
        for device in (*owners.values(), "TV"):
            self.attach(device)

    @property
    def state(self):
        return self.host.game.state

    def attach(self, device):
        first = self._carry(self.host.attach(device, self.now), Reply)
        self.guests[device] = Guest(first, self.now)

    def hand(self, name):
        return self.guests[name].view(seat_of(name)).hand

    def send(self, device, request):
        """Returns the fault, if the request is refused."""
        for to, sent in self.host.receive(device, self._carry(request, Request), self.now):
            reply = self._carry(sent, Reply)
            if isinstance(reply, Refusal):
                assert to == device
                return reply.fault
            self.guests[to].receive(reply, self.now)
        return None

    def play(self, name, move):
        return self.send(name, Play(self.guests[name].latest.prompt, {seat_of(name): move}))

    def undo(self, name="Olga"):
        return self.send(name, Undo(self.guests[name].latest.prompt))

    def _carry(self, message, kind):
        deck = self.state.deck
        return decode(parse(dumps(message, kind, deck)), kind, deck)
