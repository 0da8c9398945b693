"""A server and its clients, wired together in memory. Every message travels as JSON."""

from dataclasses import replace

from game.session.client import Client
from game.session.codec import decode, dumps, parse
from game.session.messages import Play, Undo
from game.session.room_messages import RoomRequest, RoomUpdate
from game.session.server.roster import room_around
from game.session.server.server import Server, ServerOptions
from tests.rules.tables import NAMES, seat_of
from tests.session.games import game_at


def server_of(game, host, device_of=None, *, fast=False):
    """Every seat is on the host's device, unless `device_of(seat)` names another."""
    room, deck = room_around(game, host), game.state.deck
    if device_of:
        room = room.with_members(
            tuple(m if m.bot else replace(m, device=device_of(m.seat)) for m in room.members)
        )
    options = ServerOptions(lambda _: deck, "seed", fast, one_device=device_of is None)
    return Server(room, game, options)


class Room:
    """Each player has a device named after them, or all share Olga's. The TV has no seat."""

    def __init__(self, scene, *, shared=False):
        self.server = server_of(game_at(scene.state), "Olga", None if shared else NAMES.__getitem__)
        self.now = 0.0
        self.guests, self._sent = {}, {}
        for device in (*self.server.room.seated, "TV"):
            self.attach(device)

    @property
    def game(self):
        return self.server.game

    @property
    def state(self):
        return self.game.state

    @property
    def prompt(self):
        return self.server.prompt

    def attach(self, device):
        self.guests[device], self._sent[device] = Client(device), None
        self._update(device)

    def hand(self, name):
        device = self.server.room.device_of(seat_of(name))
        return self.guests[device].view(seat_of(name)).hand

    def send(self, device, request):
        """Returns the fault, if the request is refused."""
        refusals = self.server.request(device, self._carry(request, RoomRequest), self.now)
        if self.server.due is not None:  # the wait for rival cut-ins
            refusals += self.server.tick(self.server.due)
        for each, guest in self.guests.items():
            if guest.revision != self.server.revision:
                self._update(each)
        assert {to for to, _ in refusals} <= {device}
        return refusals[0][1] if refusals else None

    def play(self, name, move):
        return self.send(name, Play(self.guests[name].latest.prompt, {seat_of(name): move}))

    def undo(self, name="Olga"):
        return self.send(name, Undo(self.guests[name].latest.prompt))

    def _update(self, device):
        self._sent[device] = self.server.room_update(device, self.now, self._sent[device])
        self.guests[device].accept(self._carry(self._sent[device], RoomUpdate), self.now)

    def _carry(self, message, kind):
        deck = self.state.deck
        return decode(parse(dumps(message, kind, deck)), kind, deck)
