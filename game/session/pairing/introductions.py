"""Wires that devices make by themselves, through the links that they already have.

A host wants a wire to every device that it hears of. A guest wants one to each deputy: the
host's longest-standing guests. So whoever takes over is at most two steps from everybody.
"""

from dataclasses import dataclass, replace

from game.session.pairing.codes import Offer, Reply, offer_tag, read_code, write_code
from game.session.pairing.failures import BadCode
from game.session.pairing.neighbours import Neighbour, Neighbours
from game.session.pairing.notes import Letter, PeerName
from game.session.pairing.sdp import Description
from game.session.pairing.wires import PATIENCE_SECONDS, Wire, Wires
from game.session.rooms.network import Role

DEPUTIES = 2
CALL_SECONDS = 20
_LONGEST_PAUSE = 300


@dataclass
class Call:
    wire: Wire
    offer: Description | None = None  # the other's, if this device is the one that answers
    reply: Description | None = None
    sent: bool = False
    accepted: bool = False


@dataclass(frozen=True)
class CallKey:
    """A spare is agreed and then left idle: its offer has no address, and its reply is held."""

    peer: PeerName
    spare: bool
    offering: bool = True


class Introductions:
    def __init__(self, name: PeerName, wires: Wires, neighbours: Neighbours) -> None:
        self._name = name
        self._wires = wires
        self._neighbours = neighbours
        self._calls: dict[CallKey, Call] = {}
        self._pauses: dict[CallKey, tuple[float, float]] = {}  # until when, and how long next time

    def tick(self, role: Role, now: float) -> None:
        reachable = self._neighbours.reachable()
        for key, call in list(self._calls.items()):
            if call.wire.closed or call.wire.opened is not None:
                del self._calls[key]
            else:
                self._advance(key, call, now, in_touch=key.peer in reachable)
        wanted = [*self._strangers(role, reachable), *self._spares(reachable)]
        self._pauses = {key: pause for key, pause in self._pauses.items() if key in wanted}
        for key in wanted:
            self._call(key, now)

    def read(self, letter: Letter, now: float) -> None:
        try:
            code = read_code(letter.code)
        except BadCode:
            return
        key = CallKey(letter.sender, letter.spare, offering=isinstance(code, Reply))
        call = self._calls.get(key)
        if isinstance(code, Offer):
            self._answer(key, call, code.description, now)
        elif call and call.wire.local and code.offer == offer_tag(call.wire.local):
            call.reply = call.reply or code.description

    def _strangers(self, role: Role, reachable: dict[PeerName, Neighbour]) -> list[CallKey]:
        if role is Role.HUB:
            names = [name for n in reachable.values() for name in n.peers]
        else:
            hubs = (n for n in reachable.values() if n.role is Role.HUB)
            names = [name for hub in hubs for name in hub.peers[:DEPUTIES]]
        unmet = (name for name in names if name != self._name and name not in reachable)
        return [CallKey(name, spare=False) for name in dict.fromkeys(unmet)]

    def _spares(self, reachable: dict[PeerName, Neighbour]) -> list[CallKey]:
        """Each end holds one, since only a device that has changed address can call from it."""
        return [CallKey(name, spare=True) for name, n in reachable.items() if n.link]

    def _call(self, key: CallKey, now: float) -> None:
        until, pause = self._pauses.get(key, (now, CALL_SECONDS))
        if key not in self._calls and now >= until:
            self._pauses[key] = (now + pause, min(2 * pause, _LONGEST_PAUSE))
            self._calls[key] = Call(self._wires.offer(now + CALL_SECONDS))

    def _answer(self, key: CallKey, old: Call | None, offer: Description, now: float) -> None:
        if old and old.offer == offer:
            return  # the same letter, by another carrier
        if old and old.wire.opened is None:
            self._wires.close(old.wire)
        life = PATIENCE_SECONDS if key.spare else CALL_SECONDS
        self._calls[key] = Call(self._wires.answer(offer, now + life), offer)

    def _advance(self, key: CallKey, call: Call, now: float, *, in_touch: bool) -> None:
        if call.wire.local and not call.sent:
            call.sent = True
            code = _code(call.wire.local, call.offer, spare=key.spare)
            self._neighbours.send(Letter(self._name, key.peer, write_code(code), key.spare))
        if key.spare and in_touch and not call.accepted:
            if call.offer or call.reply:
                call.wire.expires = now + PATIENCE_SECONDS
                self._pauses.pop(key, None)
        elif call.reply and not call.accepted:
            call.accepted = True
            self._wires.accept(call.wire, call.reply)


def _code(local: Description, offer: Description | None, *, spare: bool) -> Offer | Reply:
    if offer:
        return Reply(local, offer_tag(offer), room=bytes(3))
    return Offer(replace(local, endpoints=()) if spare else local)
