"""A live room, screens and all, in which one side's messages are damaged on their way."""

import json
from collections import Counter
from random import Random

from game.model.table import RuleSet
from game.session import messages, room_messages
from game.session.codec import dumps
from game.session.room import Choices
from game.session.rooms import protocol
from game.session.rooms.network import Role
from game.session.rooms.records import read_record, read_room_game
from tests.soak.mutations import damaged_json, damaged_text
from tests.soak.poking import check_page, poke
from tests.ui.rooms.phones import gathered

_ROUNDS = 40
_FOR_A_SEAT = (
    messages.StandIn,
    messages.TakeBack,
    messages.RemovePlayer,
    messages.Rematch,
    messages.SayAloud,
    room_messages.MoveUp,
    room_messages.NextAvatar,
)
_REQUESTS = (
    *(request(1) for request in _FOR_A_SEAT),
    messages.Say(1, "It was the goose."),
    messages.Vote(aye=True),
    messages.AddPlayer("Zed", 1),
    messages.LightFuse(5),
    messages.Undo(1),
    room_messages.Choose(Choices(overlord=1)),
    room_messages.GiveSeat(2, "nobody"),
    room_messages.Expel("nobody"),
)
# What a few taps would seldom send.
_RARE = [
    dumps(message, protocol.Message)
    for message in (
        *map(protocol.Ask, _REQUESTS),
        protocol.Knock("x", "Zed"),
        protocol.Admitted("x"),
    )
]


class Saboteur:
    """Damages what reaches these ports in this role, or swaps it for another kind of message."""

    def __init__(self, board, chance, ports, role):
        self.seen = Counter()
        self._chance, self._ports, self._role = chance, ports, role
        self._bodies = {}  # the latest of each kind
        self._carry, board.carry = board.carry, self.carry

    def carry(self, end, text):
        envelope, receiver = json.loads(text), end.far.stay
        kind = envelope["body"]["is"]
        self._bodies[kind] = json.dumps(envelope["body"])
        aimed = receiver.port in self._ports and receiver.role is self._role
        if aimed and self._chance.random() < (0.15 if kind == "Heartbeat" else 0.4):
            self.seen["messages"] += 1
            text = self._damaged(envelope, kind)
        self._carry(end, text)

    def _damaged(self, envelope, kind):
        chance, body = self._chance, self._bodies[kind]
        if (roll := chance.random()) < 0.05:
            return chance.choice((damaged_text, damaged_json))(json.dumps(envelope), chance)
        if roll < (0.8 if kind == "HeartbeatReply" else 0.15):
            body = chance.choice([*self._bodies.values(), *_RARE])
        return json.dumps(envelope | {"body": json.loads(damaged_json(body, chance))})


def damaged_room(seed, role):
    """Ana is the guest, and in half of the rooms the heir, who rebuilds the game from reports."""
    chance = Random(seed)
    host, ana, _ = phones = gathered(3, f"rules={chance.choice(list(RuleSet))}")
    saboteur = Saboteur(host.device.board, chance, (host.port, ana.port), role)
    host.tap(*["add-bot"] * chance.randrange(2), "start")
    hand_over = chance.randrange(2 * _ROUNDS)
    for number in range(_ROUNDS):
        if number == hand_over:
            phones.pop(0).sleep()
            ana.wait(12)
            ana.tap(*{"take-over"}.intersection(ana.controls))
        _stir(phones, chance)
    for phone in phones:
        if role is Role.HUB:
            _check_records(phone)
        phone.app.refresh()
        poke(phone, chance, 4)
    return saboteur.seen


def _stir(phones, chance):
    phone = chance.choice([phone for phone in phones if phone.onward] or phones)
    if chance.random() < 0.05:
        chance.choice(phones).reload()
    else:
        poke(phone, chance, 1, straying=0.1)
    phone.wait(chance.choice((0, 0.5, 2)))
    for phone in phones:
        check_page(phone)


def _check_records(phone):
    """No guest can leave the room with a game that could not be opened again."""
    for key, text in phone.storage.documents.items():
        if key.startswith("room:"):
            read_room_game(text, read_record(text))
