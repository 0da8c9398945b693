"""Tunnels use other people's relays, so whatever is no part of the game goes seldom or never."""

from math import inf

from game.session.rooms.network import LinkId
from game.session.rooms.protocol import Ask, Message
from game.session.signals import React, Relayed, Signal, Signals, Talking, Typing

PAUSE_SECONDS = 3
BUSY_PAUSE_SECONDS = 10
_MOST_HELD = 64


class Thinner:
    """All tunnels share one clock, so that what is let go fits into one event."""

    def __init__(self) -> None:
        self._relayed: dict[LinkId, dict[object, Relayed]] = {}
        self._asked: dict[tuple[LinkId, type], Signal] = {}
        self._next = -inf

    @property
    def due(self) -> float:
        return self._next if self._relayed or self._asked else inf

    def holds(self, link: LinkId, message: Message) -> bool:
        match message:
            case Ask(React() | Typing() | Talking() as signal):
                self._asked[link, type(signal)] = signal
            case Signals(batch):
                held = self._relayed.setdefault(link, {})
                for it in batch:
                    passing = isinstance(it.signal, React | Typing | Talking)
                    held[(it.device, type(it.signal)) if passing else it] = it
            case _:
                return False
        return True

    def release(self, now: float, *, busy: bool) -> list[tuple[LinkId, Message]]:
        """Reactions are dropped while the relays' budget is low."""
        if now < self.due:
            return []

        def fits(signal: Signal) -> bool:
            return not (busy and isinstance(signal, React))

        messages: list[tuple[LinkId, Message]] = [
            (link, Ask(signal)) for (link, _), signal in self._asked.items() if fits(signal)
        ]
        for link, held in self._relayed.items():
            if batch := tuple(it for it in held.values() if fits(it.signal)):
                messages.append((link, Signals(batch[-_MOST_HELD:])))
        self._relayed, self._asked = {}, {}
        self._next = now + (BUSY_PAUSE_SECONDS if busy else PAUSE_SECONDS)
        return messages
