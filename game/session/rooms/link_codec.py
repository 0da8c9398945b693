"""Messages as text on one link, with the limits that keep a bad peer from spoiling the game."""

import json
from collections.abc import Mapping

from game.model.cards import Deck
from game.session.codec import Malformed, decode, encode, parse
from game.session.rooms.protocol import VERSION, Cards, Message

MAX_FROM_GUEST = 64_000  # characters
MAX_FROM_HOST = 8_000_000
MAX_DECK = MAX_FROM_HOST - 1000  # without its pictures, which follow
# A longer text goes in pieces, so that a guest on a slow line hears its host all the while.
PIECE_LENGTH = 128_000
_MORE, _LAST = "+", "."
MESSAGES_A_SECOND = 20
BURST = 60
CUT_OFF_AFTER = 200  # messages over the limit


class WrongVersion(Exception):
    pass


class Flooded(Exception):
    pass


def pieces(text: str) -> list[str]:
    if len(text) <= PIECE_LENGTH:
        return [text]
    *first, last = (text[at : at + PIECE_LENGTH] for at in range(0, len(text), PIECE_LENGTH))
    return [*(_MORE + piece for piece in first), _LAST + last]


class LinkCodec:
    def __init__(self, now: float) -> None:
        self._sent = 0
        self._received = 0
        self._allowance = float(BURST)
        self._topped_up = now
        self.unfinished = ""  # the pieces so far

    def pack(self, message: Message, cards: Cards | None) -> str:
        self._sent += 1
        cards = None if isinstance(message, Cards) else cards
        envelope = {
            "version": VERSION,
            "number": self._sent,
            "deck": cards and cards.fingerprint,
            "body": encode(message, Message, cards.deck if cards else None),
        }
        return json.dumps(envelope, separators=(",", ":"), ensure_ascii=False)

    def unpack(
        self, text: str, decks: Mapping[str, Deck], now: float, *, host: bool
    ) -> Message | None:
        """None for a message to ignore. `host` says that this link leads to our own host."""
        if not host and not self._allows_another(now):
            return None
        before, self.unfinished = self.unfinished, ""
        if host and text.startswith(_MORE):
            self.unfinished = (before + text[1:])[: MAX_FROM_HOST + 1]
            return None
        text = before + text[1:] if host and text.startswith(_LAST) else text
        if len(text) > (MAX_FROM_HOST if host else MAX_FROM_GUEST):
            return None
        try:
            return self._open(parse(text), decks)
        except Malformed:
            return None

    def _open(self, envelope: object, decks: Mapping[str, Deck]) -> Message | None:
        if not isinstance(envelope, dict):
            return None
        if decode(envelope.get("version"), int) != VERSION:
            raise WrongVersion
        number = decode(envelope.get("number"), int)
        if number <= self._received:
            return None
        deck = decks.get(decode(envelope.get("deck"), str | None))
        message: Message = decode(envelope.get("body"), Message, deck)
        self._received = number
        return message

    def _allows_another(self, now: float) -> bool:
        earned = MESSAGES_A_SECOND * max(0, now - self._topped_up)
        self._allowance, self._topped_up = min(BURST, self._allowance + earned) - 1, now
        if self._allowance < -CUT_OFF_AFTER:
            raise Flooded
        return self._allowance >= 0
