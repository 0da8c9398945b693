"""A deck's own pictures, which reach a guest a few at a time while the game goes on."""

from collections.abc import Callable, Mapping
from math import inf

from game.decks.images import is_safe_image, reference_to
from game.model.cards import Deck
from game.session.rooms.network import LinkId
from game.session.rooms.protocol import Message, Pictures, WantPictures
from game.session.storage.parts import pictures_of
from game.session.storage.ports import IndexEntry
from game.session.storage.store import Store

# A guest asks again only when it has its answer, so no move ever queues behind more than this.
AT_A_TIME = 3
PAUSE_SECONDS = 0.2
_TUNNEL_PAUSE_SECONDS = 6
_PATIENCE_SECONDS = 10

Send = Callable[[LinkId, Message], None]


class PictureExchange:
    def __init__(self, store: Store) -> None:
        self.due = inf
        self._store = store
        self._deck: Deck | None = None
        self._dealt: set[str] = set()
        self._wanted: dict[str, float] = {}  # and when each may be asked for
        self._next_request = 0.0
        self._pause = PAUSE_SECONDS
        self._served: dict[LinkId, float] = {}

    def follow(self, deck: Deck | None) -> None:
        if deck is not self._deck:
            self._deck, self._dealt = deck, set(pictures_of(deck) if deck else ())
            self._wanted = {key: 0 for key in sorted(self._dealt) if not self._store.entry(key)}

    def request(self, host: LinkId | None, now: float, send: Send, *, tunnel: bool) -> None:
        """Those that the screen lacks come first. A tunnel carries no others, and one at a time."""
        self._pause = _TUNNEL_PAUSE_SECONDS if tunnel else PAUSE_SECONDS
        wanted = {k: at for k, at in self._wanted.items() if not tunnel or k in self._store.missed}
        if host is not None and now >= self._next_request:
            ripe = [key for key, when in wanted.items() if when <= now]
            ripe.sort(key=lambda key: (key not in self._store.missed, self._wanted[key]))
            if keys := tuple(ripe[: 1 if tunnel else AT_A_TIME]):
                self._next_request = now + _PATIENCE_SECONDS
                self._wanted |= dict.fromkeys(keys, self._next_request)
                send(host, WantPictures(keys))
        waiting = host is not None and wanted
        self.due = max(self._next_request, min(wanted.values())) if waiting else inf

    def receive(self, answer: Pictures, now: float) -> None:
        """A picture is named by its content, so no host can pass one off as another."""
        self._next_request = now + self._pause
        for image in answer.images[:AT_A_TIME]:
            if (key := reference_to(image)) in self._wanted and is_safe_image(image):
                del self._wanted[key]
                self._store.write(IndexEntry(key, len(image), self._store.date()), image)

    def serve(self, link: LinkId, request: WantPictures, now: float, send: Send) -> None:
        """Only the pictures of this game, and no faster than an honest guest asks."""

        def answer(images: Mapping[str, str]) -> None:
            send(link, Pictures(tuple(images.values())))

        self._served = {k: at for k, at in self._served.items() if now - at < PAUSE_SECONDS / 2}
        if link not in self._served:
            self._served[link] = now
            self._store.fetch([k for k in request.keys[:AT_A_TIME] if k in self._dealt], answer)
