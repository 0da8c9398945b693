"""Devices in a room, on one switchboard, with no interface.

room = playing(RuleSet.SCORED)
room.olga.vanish()
room.hand_over(room.ana)
room.play_out()
"""

import json
from random import Random

from game.decks.boxes import Box
from game.model.cards import Deck
from game.model.house import HouseRules
from game.model.phases import Verdict
from game.model.table import RuleSet
from game.rules.referee import legal_moves
from game.session.codec import decode
from game.session.messages import Adjourn, Play
from game.session.room import Choices
from game.session.room_messages import Start
from game.session.rooms import keys
from game.session.rooms.connection import ConnectionState
from game.session.rooms.dependencies import RoomDependencies
from game.session.rooms.guest_link import Credentials
from game.session.rooms.link_codec import LinkCodec
from game.session.rooms.network import Closed, Opened, Role
from game.session.rooms.protocol import BoxCards, Cards, Heartbeat, HeartbeatReply, Hello, Message
from game.session.rooms.records import RoomStore, read_record
from game.session.rooms.services import Services
from game.session.rooms.session import RoomSession, RoomSlot
from game.session.storage.store import Store
from game.session.validation import check_state
from game.session.word_filter import WordFilter
from tests.rules.random_play import BOXES, random_move
from tests.rules.tables import NAMES
from tests.session.games import game_at
from tests.session.signing import SIGNER
from tests.session.switchboard import Switchboard
from tests.ui.fakes import FakeDatabase, FakeStorage

SECRET = "5ec2e7" * 5 + "00"
CODE = keys.code_of(SECRET)
ROUGH = {"loss": 0.08, "delay": 0.3, "repeats": 0.1}
RECORD = "record"
# A deck is sent, saved and read again at every turn of these tests, so they use thin ones.
THIN = {
    box: Deck(deck.excuses[:: len(deck.excuses) // 36], deck.actions, deck.missions[:3])
    for box, deck in BOXES.items()
}


class Phone:
    def __init__(self, board, name, credentials, *, storage=None, boxes=THIN):
        self.board, self.name, self.device = board, name, credentials.device
        self.storage = storage or FakeStorage()
        self.port = board.port(name)
        self.port.on_wake = self.tick
        self.news = []
        chance = Random(f"{name}/{len(board.ports)}")
        self._deps = RoomDependencies(
            self.port,
            Services(),
            boxes,
            lambda: f"{chance.getrandbits(128):032x}",
            SIGNER,
            lambda: WordFilter(["smeg"]),
        )
        self._open(credentials)

    def _open(self, credentials):
        self._database = FakeDatabase(self.storage)
        store = Store(self._database, self.storage, lambda: round(1000 * self.board.now))
        slot = RoomSlot(RoomStore(store, self._deps.entropy()), RECORD)
        self.session = RoomSession(self._deps, slot, credentials, self.board.now)
        self.port.alarm = self.board.now

    def tick(self):
        self.port.alarm = self.session.tick(self.board.now)
        self._database.settle()
        self.news += [*self.client.take_refusals(), *self.client.take_events()]

    # What it knows

    @property
    def connection_state(self):
        return self.session.monitor.connection_state(self.board.now)

    @property
    def present(self):
        return not self.port.asleep and not self.session.ended

    @property
    def room(self):
        return self.session.room

    @property
    def client(self):
        return self.session.client

    @property
    def server(self):
        return self.session.host.server

    @property
    def hands(self):
        return dict(self.client.latest.hands)

    @property
    def seat(self):
        return self.room.members_on(self.device)[0].seat

    @property
    def record(self):
        return self.storage.documents[f"room:{RECORD}"]

    # What happens to it

    def send(self, request):
        self.session.send(request, self.board.now)
        self.tick()

    def play(self, move, seat=None):
        self.send(Play(self.client.latest.prompt, {self.seat if seat is None else seat: move}))

    def take_over(self):
        self.session.take_over(self.board.now)
        self.tick()

    def leave(self):
        self.session.leave(self.board.now)

    def vanish(self):
        """With no goodbye: its links stay open, and silent."""
        self.port.asleep = True

    def wake(self):
        self.port.asleep = False

    def reload(self):
        if not self.port.asleep:
            self.session.save(self.board.now)
        self.resume()

    def resume(self):
        self.port.unload()
        self.wake()
        self._database.settle()
        self._database.close()
        self._open(read_record(self.record).credentials)
        rooms = self.session.slot.rooms

        def restore():
            text = rooms.read(RECORD)
            self.session.restore(read_record(text), text, self.board.now)

        rooms.store.attempt(restore)
        self._database.settle()


class Company:
    """Olga hosts, and is the Overlord. Each phone is an attribute, such as `ana`."""

    def __init__(self, players=4, rules=RuleSet.CLASSIC, *, seed=0, storage=None, **weather):
        self.board = Switchboard(seed, **weather)
        self.chance = Random(seed)
        self.phones = []
        olga = self.arrive("Olga", storage=storage)
        choices = Choices(
            rules, Box.GREEN, HouseRules(first_round=False), overlord=0, reaction_seconds=0
        )
        olga.session.open_room(choices, f"seed-{seed}", self.board.now)
        self.settle()
        for name in NAMES[1:players]:
            self.join(name)

    def arrive(self, name, *, label=None, code=False, storage=None, tunnelled=False, **invite):
        label = label or name
        way_in = ("", CODE) if code else (SECRET, "")
        key = f"key-{label}"
        credentials = Credentials(SIGNER.public_key(key), name, *way_in, private_key=key, **invite)
        self.phones.append(Phone(self.board, label, credentials, storage=storage))
        self.phones[-1].port.tunnelled = tunnelled
        setattr(self, label.lower(), self.phones[-1])
        return self.phones[-1]

    def join(self, name, **options):
        phone = self.arrive(name, **options)
        self.settle()
        return phone

    @property
    def present(self):
        return [phone for phone in self.phones if phone.present]

    @property
    def hosts(self):
        return [phone for phone in self.present if phone.session.host]

    @property
    def host(self):
        [host] = self.hosts
        return host

    @property
    def game(self):
        return self.host.server.game

    @property
    def table(self):
        return self.game.state.table

    @property
    def names(self):
        return [member.name for member in self.host.room.members]

    @property
    def over(self):
        return isinstance(self.table.phase, Verdict)

    def run(self, seconds, until=lambda: False):
        return self.board.run(seconds, until)

    def settle(self, seconds=90):
        """Until there is one host, and everyone who is present has its latest word."""
        self.run(0)
        assert self.run(seconds, self._agreed), [(p.name, p.connection_state) for p in self.present]

    def _agreed(self):
        if len(self.hosts) != 1:
            return False
        host, present = self.host, self.present
        revision = host.server.revision
        return all(
            phone.connection_state is ConnectionState.LINKED
            and (phone.room, phone.client.revision) == (host.room, revision)
            and phone.device not in host.room.away
            for phone in present
        )

    def ask(self, phone, request):
        """Returns the refusal, if there is one. For calm weather."""
        phone.news.clear()
        phone.send(request)
        self.run(0.3)
        return next((news for news in phone.news if isinstance(news, str)), None)

    def insist(self, phone, request, done):
        """As a person does, when a tap seems to have been lost."""
        for _ in range(20):
            phone.send(request)
            if self.run(1, done):
                return self.settle()
        raise AssertionError(f"{request} was never carried out")

    def start(self):
        self.host.send(Start())
        self.settle()
        return self

    def stage(self, scene):
        """Go on from a table of `tests.rules.tables`, as if the host had saved it."""
        host = self.host
        host.server.game = game_at(scene.state)
        host.reload()
        self.settle()
        self.run(5)
        return self

    def hand_over(self, heir):
        assert self.run(15, lambda: heir.connection_state is ConnectionState.ORPHANED)
        heir.take_over()
        self.settle()

    def step(self):
        """One move at random, by somebody who is present."""
        owners = {s: p for p in self.present if p.client.playing for s in p.client.seats}
        views = [phone.client.view(seat) for seat, phone in owners.items()]
        if not any(map(legal_moves, views)):
            self.host.send(Adjourn())
            return self.settle()
        seat, move = random_move(views, self.chance)
        phone, before = owners[seat], self.table.moves
        play = Play(phone.client.latest.prompt, {seat: move})
        return self.insist(phone, play, lambda: self.table.moves > before)

    def steps(self, count):
        for _ in range(count):
            self.step()
        return self

    def play_out(self):
        while not self.over:
            self.step()
        self.assert_sound()

    def hands(self, *but):
        return {p.name: p.hands for p in self.present if p not in but}

    def assert_sound(self):
        """No card is in two places or missing from a hand, and every device tells one story."""
        game = self.game
        check_state(game.state)
        for phone in self.present:
            assert (phone.client.table, phone.client.log) == (game.state.table, game.log)
            assert phone.hands == {seat: game.state.view(seat).hand for seat in phone.hands}

    def sent_to(self, name, since=0):
        """Every message on its way to one device, decoded as that device would."""
        deck = None
        for place, sent in enumerate(self.board.traffic):
            if sent.receiver == name:
                envelope = json.loads(sent.text)
                message = decode(envelope["body"], Message, deck if envelope["deck"] else None)
                deck = message.deck if isinstance(message, Cards) else deck
                deck = THIN[message.box] if isinstance(message, BoxCards) else deck
                if place >= since:
                    yield message


def playing(rules=RuleSet.CLASSIC, players=4, **options):
    return Company(players, rules, **options).start()


class Stranger:
    """A peer that says whatever a test tells it to. With a name, it takes a seat."""

    def __init__(self, room, name="", *, label="Stranger", role=Role.SPOKE, code=False):
        self.room, self.name = room, name
        self.port = room.board.port(label)
        self.port.on_wake = self._listen
        self.lines, self.heard, self.closed = {}, [], 0
        channel = keys.code_channel(CODE) if code else keys.secret_channel(SECRET)
        self.port.tune(Services(), {channel: role})
        room.run(0.5)

    def say(self, message, cards=None):
        for link, line in self.lines.items():
            self.port.send(link, line.pack(message, cards))

    def send_text(self, text):
        for link in self.lines:
            self.port.send(link, text)

    def _listen(self):
        for event in self.port.take_events():
            if isinstance(event, Opened):
                self.lines[event.link] = LinkCodec(0)
            elif isinstance(event, Closed):
                del self.lines[event.link]
                self.closed += 1
            else:
                body = json.loads(event.text)["body"]
                self.heard.append(body["is"])
                if self.name and body["is"] == "Heartbeat":
                    beat = decode(body, Heartbeat)
                    self.say(
                        HeartbeatReply(beat.stamp) if beat.greeted else Hello("odd", self.name, "")
                    )
