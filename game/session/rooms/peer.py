"""One device in a room. It is always a guest and, while it is the host, its own guest."""

from collections.abc import Mapping

from game.model.cards import Deck
from game.model.faults import Fault
from game.session.game import Game
from game.session.room import Room
from game.session.room_messages import RoomRequest
from game.session.rooms import keys, protocol
from game.session.rooms.dependencies import RoomDependencies
from game.session.rooms.guest_link import GuestLink
from game.session.rooms.host import RoomHost
from game.session.rooms.link_codec import Flooded, LinkCodec, WrongVersion, pieces
from game.session.rooms.network import Channel, Closed, LinkEvent, LinkId, Opened, Received, Role
from game.session.rooms.pictures import PictureExchange
from game.session.rooms.succession import GATHER_SECONDS, Succession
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
        self.pictures = PictureExchange(store)
        self.host: RoomHost | None = None
        self.met_other_version = float("-inf")  # when
        self._codecs: dict[LinkId, tuple[LinkCodec, Channel]] = {}
        self._tuned: dict[Channel, Role] = {}

    def become_host(self, room: Room, game: Game | None, now: float, seed: str = "") -> RoomHost:
        """Become the host of a new room, or of this device's own room again after a reload."""
        client = self.client
        server = self._new_server(room, game, client.revision, seed)
        self.host = host = RoomHost(client, server, now)
        client.follow_nobody()
        host.connect(_OWN_SCREEN, now, invited=True)
        for link, (_, channel) in self._codecs.items():
            host.connect(link, now, invited=self._invited(channel))
        return host

    def take_over(self, now: float) -> None:
        client, own = self.client, self.client.report(whole_log=True)
        if self.host or own is None:
            return
        silent_since = client.heard
        host = self.become_host(own.room, None, now)
        known = [protocol.Cards.of(deck) for deck in self.deps.boxes.values()]
        decks = {cards.fingerprint: cards.deck for cards in (*known, client.cards) if cards}
        succession = Succession(host.device, own, decks, self.deps.entropy(), now + GATHER_SECONDS)
        host.succeed(succession, silent_since)

    def step_down(
        self, now: float, why: protocol.CloseReason = protocol.CloseReason.ABDICATED
    ) -> None:
        if host := self.host:
            for link in self._codecs:
                host.send(link, protocol.Farewell(why))
            self._flush(now)
            self.host = None
            self.client.follow_nobody()

    def ask(self, request: RoomRequest, now: float) -> bool:
        """False if there is no host to ask."""
        if (link := self.client.link) is not None:
            self._answer(link, [protocol.Ask(request)], now)
        return link is not None

    def exchange(self, now: float) -> None:
        for event in self.deps.network.take_events():
            self._handle(event, now)
        self._run_host(now)
        self._tune(self._channels())
        self.pictures.follow(self._cards.deck if self._cards else None)
        link = self.client.link if self.client.current and not self.host else None
        self.pictures.request(link, now, self._send)

    def close(self) -> None:
        """Hang up. The next tick would connect again."""
        self._tune({})
        for link in list(self._codecs):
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
            if self.host:
                self.host.tick(now, lambda succession: self._new_server(*succession.rebuild()))
        self._flush(now)

    def _new_server(self, room: Room, game: Game | None, revision: int, seed: str = "") -> Server:
        deps = self.deps
        options = ServerOptions(deps.deck_for, seed or deps.entropy(), deps.fast)
        return Server(room, game, options, revision)

    def _handle(self, event: LinkEvent, now: float) -> None:
        match event:
            case Opened(link, channel) if self._is_full(channel):
                self.deps.network.drop(link)
            case Opened(link, channel):
                self._codecs[link] = (LinkCodec(now), channel)
                if self.host:
                    self.host.connect(link, now, invited=self._invited(channel))
            case Received(link, text) if link in self._codecs:
                self._read(link, text, now)
            case Closed(link):
                self._forget(link)

    def _is_full(self, channel: Channel) -> bool:
        alike = sum(other == channel for _, other in self._codecs.values())
        return alike >= (MAX_LINKS if self._invited(channel) else _MAX_CALLERS)

    def _read(self, link: LinkId, text: str, now: float) -> None:
        codec, channel = self._codecs[link]
        try:
            message = codec.unpack(text, self._decks, now, host=link == self.client.link)
        except Flooded:
            self._drop(link)
        except WrongVersion:
            self.met_other_version = now
            if not self.host:
                self._answer(
                    link, [protocol.HeartbeatReply(0)], now
                )  # so that the other side finds out too
        else:
            if message:
                self._route(link, message, now, invited=self._invited(channel))
            elif codec.unfinished:
                self.client.heard = now
                self._answer(link, [protocol.HeartbeatReply(0)], now)

    def _route(self, link: LinkId, message: protocol.Message, now: float, *, invited: bool) -> None:
        host = self.host if invited else None
        if (
            host
            and isinstance(message, protocol.Heartbeat | protocol.Outdated)
            and host.must_yield_to(message, now)
        ):
            self.step_down(now)
        if isinstance(message, protocol.WantPictures) and self.host and self.host.has_greeted(link):
            self.pictures.serve(link, message, now, self._send)
        elif isinstance(message, protocol.Pictures) and link == self.client.link:
            self.pictures.receive(message, now)
        elif self.host:
            self.host.receive(link, message, now)
        elif invited or link == self.client.link or not self.client.credentials.secret:
            self._answer(link, self.client.receive(link, message, now), now)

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
        if link in self._codecs:
            for piece in pieces(self._codecs[link][0].pack(message, self._cards)):
                self.deps.network.send(link, piece)

    def _drop(self, link: LinkId) -> None:
        self.deps.network.drop(link)
        self._forget(link)

    def _forget(self, link: LinkId) -> None:
        self._codecs.pop(link, None)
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
        channels = keys.secret_channel(secret), keys.code_channel(keys.code_of(secret))
        return dict.fromkeys(channels, Role.HUB)

    def _tune(self, channels: dict[Channel, Role]) -> None:
        if channels != self._tuned:
            self._tuned = channels
            self.deps.network.tune(self.deps.services, channels)
