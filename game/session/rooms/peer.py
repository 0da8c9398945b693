"""One device in a room. It is always a guest and, while it is the host, its own guest."""

from collections.abc import Mapping

from game.model.cards import Deck
from game.model.faults import Fault
from game.model.players import Seat
from game.model.view import Hand
from game.session.game import Game
from game.session.room import Room
from game.session.room_messages import RoomRequest
from game.session.rooms import keys, protocol
from game.session.rooms.dependencies import RoomDependencies
from game.session.rooms.guest_link import GuestLink
from game.session.rooms.host import RoomHost
from game.session.rooms.link_codec import Flooded, LinkCodec, WrongVersion, pieces
from game.session.rooms.links import Link
from game.session.rooms.network import Channel, Closed, LinkEvent, LinkId, Opened, Received, Role
from game.session.rooms.pictures import PictureExchange
from game.session.rooms.succession import GATHER_SECONDS, Succession
from game.session.rooms.thinning import Thinner
from game.session.server.server import Server, ServerOptions
from game.session.storage.store import Store

_OWN_SCREEN = ""
MAX_LINKS = 72  # a device may hold both a relayed and a paired link
# Anybody may guess a short code, so those who come by it cannot use up every link.
_MAX_CALLERS = 12


class RoomPeer:
    def __init__(self, deps: RoomDependencies, client: GuestLink, store: Store) -> None:
        self.deps = deps
        self.client = client
        self._store = store
        self.pictures = PictureExchange(store)
        self.host: RoomHost | None = None
        self.met_other_version = float("-inf")  # when
        self.deposed = False  # another device took over while this one hosted
        self.thinner = Thinner()
        self._links: dict[LinkId, Link] = {}
        self._tuned: dict[Channel, Role] = {}

    def become_host(self, room: Room, game: Game | None, now: float, seed: str = "") -> RoomHost:
        """Become the host of a new room, or of this device's own room again after a reload."""
        client = self.client
        server = self._new_server(room, game, client.revision, seed)
        self.host = host = RoomHost(client, server, self.deps, now)
        client.follow_nobody()
        host.connect(_OWN_SCREEN, now, invited=True)
        for link in self._links.values():
            self._connect(host, link.opened, now)
        return host

    @property
    def may_take_over(self) -> bool:
        return self.client.room is not None and self.client.device in self.client.room.heirs

    def take_over(self, now: float, bequest: Mapping[Seat, Hand] | None = None) -> None:
        """With a `bequest` there is nothing to gather."""
        client, own = self.client, self.client.report(whole_log=True)
        if self.host or own is None or not self.may_take_over:
            return
        silent_since = client.heard
        host = self.become_host(own.room, None, now)
        known = [protocol.Cards.of(deck) for deck in self.deps.boxes.values()]
        decks = {cards.fingerprint: cards.deck for cards in (*known, client.cards) if cards}
        seed, ends = self.deps.entropy(), now + GATHER_SECONDS * (bequest is None)
        succession = Succession(host.device, own, decks, seed, ends, bequeathed=bequest or {})
        host.succeed(succession, silent_since)

    def step_down(
        self, now: float, why: protocol.CloseReason = protocol.CloseReason.ABDICATED
    ) -> None:
        if host := self.host:
            for link in self._links:
                host.send(link, protocol.Farewell(why))
            self._flush(now)
            self.host = None
            self.client.follow_nobody()

    def ask(self, request: RoomRequest, now: float) -> bool:
        """False if there is no host to ask."""
        return self.tell(protocol.Ask(request), now)

    def tell(self, request: protocol.GuestRequest, now: float) -> bool:
        if (link := self.client.link) is not None:
            self._answer(link, [request], now)
        return link is not None

    def exchange(self, now: float) -> None:
        for event in self.deps.network.take_events():
            self._handle(event, now)
        self._run_host(now)
        self._tune(self._channels())
        self.pictures.follow(self._cards.deck if self._cards else None)
        link = self.client.link if self.client.current and not self.host else None
        self.pictures.request(link, now, self._send, tunnel=self.client.tunnel)
        if now >= self.thinner.due:
            for link, message in self.thinner.release(now, busy=self.deps.network.busy()):
                self._post(link, message)

    def close(self) -> None:
        """Hang up. The next tick would connect again."""
        self._tune({})
        for link in list(self._links):
            self._forget(link)

    def forget_links(self) -> None:
        self.client.lose(self.client.link)
        self.deps.network.redial()

    def _run_host(self, now: float) -> None:
        # Twice, since the host's own screen may answer the first round.
        for _ in range(2):
            self._flush(now)
            if self.host and self.host.succession and self.host.succession.lacks_the_deck():
                self.step_down(now)
                self.client.refusals.append(Fault.LACKS_THE_DECK)
            if self.host and self.host.heir:
                self.step_down(now, protocol.CloseReason.HANDED_OVER)
            if self.host:
                self.host.tick(now, lambda succession: self._new_server(*succession.rebuild()))
        self._flush(now)

    def _new_server(self, room: Room, game: Game | None, revision: int, seed: str = "") -> Server:
        deps = self.deps
        seed = seed or deps.entropy()
        options = ServerOptions(
            deps.deck_for,
            seed,
            deps.fast,
            word_filter=deps.word_filter,
            lines_heard=lambda: self._store.heard.patterns,
        )
        return Server(room, game, options, revision)

    def _handle(self, event: LinkEvent, now: float) -> None:
        match event:
            case Opened(link, channel) if self._is_full(channel):
                self.deps.network.drop(link)
            case Opened(link):
                self._links[link] = Link(event, LinkCodec(now), self.deps.signer)
                if self.host:
                    self._connect(self.host, event, now)
            case Received(link, text) if link in self._links:
                self._read(link, text, now)
            case Closed(link):
                self._forget(link)

    def _connect(self, host: RoomHost, opened: Opened, now: float) -> None:
        host.connect(opened.link, now, invited=self._invited(opened.channel), tunnel=opened.tunnel)

    def _is_full(self, channel: Channel) -> bool:
        alike = sum(link.opened.channel == channel for link in self._links.values())
        return alike >= (MAX_LINKS if self._invited(channel) else _MAX_CALLERS)

    def _read(self, link: LinkId, text: str, now: float) -> None:
        codec = self._links[link].codec
        try:
            message = codec.unpack(text, self._decks, now, host=link == self.client.link)
        except Flooded:
            self._drop(link)
        except WrongVersion:
            self.met_other_version = now
            if not self.host:
                self._send(link, protocol.HeartbeatReply(0))  # so that the other side finds out too
        else:
            if message and self._is_genuine(link, message):
                self._route(link, message, now)
            elif message and not self.host:
                self._send(link, protocol.HeartbeatReply(0))  # it may yet prove to be an heir
            elif codec.unfinished:
                self.client.heard = now
                self._answer(link, [protocol.HeartbeatReply(0)], now)

    def _is_genuine(self, link: LinkId, message: protocol.Message) -> bool:
        if isinstance(message, protocol.Hello):
            return self._links[link].is_from_its_sender(message)
        if isinstance(message, protocol.Heartbeat) and link != self.client.link:
            return self._links[link].leads_to_an_heir(message, self.client)
        return True

    def _route(self, link: LinkId, message: protocol.Message, now: float) -> None:
        opened = self._links[link].opened
        invited, followed = self._invited(opened.channel), link == self.client.link
        host = self.host if invited else None
        if (
            host
            and isinstance(message, protocol.Heartbeat | protocol.Outdated)
            and host.must_yield_to(message, now)
        ):
            self.step_down(now)
            self.deposed = True
        if isinstance(message, protocol.WantPictures) and self.host and self.host.has_greeted(link):
            if not (opened.tunnel and self.deps.network.busy()):
                self.pictures.serve(link, message, now, self._send)
        elif isinstance(message, protocol.Pictures) and followed:
            self.pictures.receive(message, now)
        elif isinstance(message, protocol.Bequest) and followed:
            self.take_over(now, message.hands)
        elif isinstance(message, protocol.BoxCards) and followed:
            cards = protocol.Cards.of(self.deps.boxes[message.box])
            if cards.fingerprint == message.fingerprint:
                self.client.receive(link, cards, now)
        elif self.host:
            self.host.receive(link, message, now)
        elif invited or followed or not self.client.credentials.secret:
            self._answer(link, self.client.receive(link, message, now, tunnel=opened.tunnel), now)

    def _answer(self, link: LinkId, messages: list[protocol.FromGuest], now: float) -> None:
        for message in messages:
            if link != _OWN_SCREEN:
                self._send(link, message)
            elif self.host:
                self.host.receive(link, message, now)

    def _flush(self, now: float) -> None:
        while self.host and self.host.outbox:
            link, message = self.host.outbox.pop(0)
            if link == _OWN_SCREEN:
                self._answer(link, self.client.receive(link, message, now), now)
            else:
                self._send(link, message)
        while self.host and self.host.dismissed:
            self._drop(self.host.dismissed.pop())

    def _send(self, link: LinkId, message: protocol.Message) -> None:
        known = self._links.get(link)
        if not (known and known.opened.tunnel and self.thinner.holds(link, message)):
            self._post(link, message)

    def _post(self, link: LinkId, message: protocol.Message) -> None:
        if known := self._links.get(link):
            if isinstance(message, protocol.Hello | protocol.Heartbeat):
                message = known.signed(message, self.client)
            for piece in pieces(known.codec.pack(message, self._cards)):
                self.deps.network.send(link, piece)

    def _drop(self, link: LinkId) -> None:
        self.deps.network.drop(link)
        self._forget(link)

    def _forget(self, link: LinkId) -> None:
        self._links.pop(link, None)
        self.client.lose(link)
        if self.host:
            self.host.disconnect(link)

    @property
    def _cards(self) -> protocol.Cards | None:
        return self.host.cards if self.host else self.client.cards

    @property
    def _decks(self) -> Mapping[str, Deck]:
        if self.host and self.host.succession:
            return self.host.succession.decks
        return {self._cards.fingerprint: self._cards.deck} if self._cards else {}

    def _invited(self, channel: Channel) -> bool:
        return channel == keys.secret_channel(self.client.credentials.secret)

    def _channels(self) -> dict[Channel, Role]:
        secret, code = self.client.credentials.secret, self.client.credentials.code
        if not secret:
            return {keys.code_channel(code): Role.SPOKE}
        if self.host is None:
            return {keys.secret_channel(secret): Role.SPOKE}
        code = keys.code_of(secret, self.host.room.ticket)
        channels = keys.secret_channel(secret), keys.code_channel(code)
        return dict.fromkeys(channels, Role.HUB)

    def _tune(self, channels: dict[Channel, Role]) -> None:
        if channels != self._tuned:
            self._tuned = channels
            self.deps.network.tune(self.deps.services, channels)
