"""Wires that people make: one device shows an offer, and another shows its reply."""

from game.session.pairing.codes import Offer, Reply, offer_tag, tag, write_code
from game.session.pairing.failures import BadCode, PairingFailure
from game.session.pairing.wires import PATIENCE_SECONDS, Wire, Wires

# Codes that were copied into messages are answered in any order.
MAX_OFFERS = 16
LINKING_SECONDS = 10
_RETRY_SECONDS = 3


class Offers:
    """Each offer serves one device, so a new one follows as soon as it is answered."""

    def __init__(self, wires: Wires) -> None:
        self._wires = wires
        self._unanswered: list[Wire] = []
        self._shown: Wire | None = None
        self._made = 0.0
        self._no_address = False
        self.taken: Wire | None = None  # the one last answered
        self._taken_at = 0.0

    @property
    def code(self) -> str | None:
        local = self._shown.local if self._shown else None
        return write_code(Offer(local)) if local and local.endpoints else None

    def failure(self, now: float) -> PairingFailure | None:
        taken = self.taken
        if taken and taken.opened is None and now - self._taken_at >= LINKING_SECONDS:
            return PairingFailure.ISOLATED
        return PairingFailure.NO_ADDRESS if self._no_address else None

    def keep_one_ready(self, now: float) -> None:
        shown = self._shown
        if shown and (shown.local or shown.closed):
            self._no_address = self.code is None
        useless = shown and (shown.closed or (shown.local and not shown.local.endpoints))
        if shown is None or (useless and now - self._made >= _RETRY_SECONDS):
            self._make(now)

    def begin(self) -> None:
        """The network may have changed since the last guest, whose outcome is old news."""
        self._shown, self.taken, self._no_address = None, None, False

    def renew(self) -> None:
        """The next offer will be a new one. Those before it can still be answered."""
        self._shown = None

    def take(self, reply: Reply, secret: str, now: float) -> None:
        """Raises `BadCode`."""
        if reply.room != tag(secret):
            raise BadCode(PairingFailure.OTHER_ROOM)
        if (wire := self._find(reply.offer)) is None:
            raise BadCode(PairingFailure.STALE)
        if not reply.description.endpoints:
            raise BadCode(PairingFailure.NO_ADDRESS_THERE)
        self._unanswered.remove(wire)
        wire.expires = now + PATIENCE_SECONDS
        self._wires.accept(wire, reply.description)
        self.taken, self._taken_at = wire, now
        if wire is self._shown:
            self.renew()

    def made(self, offer: Offer) -> bool:
        return self._find(offer_tag(offer.description)) is not None

    def _find(self, wanted: bytes) -> Wire | None:
        waiting = (wire for wire in self._unanswered if not wire.closed)
        return next((w for w in waiting if w.local and offer_tag(w.local) == wanted), None)

    def _make(self, now: float) -> None:
        if self._shown:
            self._wires.close(self._shown)
        self._shown, self._made = self._wires.offer(now + PATIENCE_SECONDS), now
        self._unanswered = [*(w for w in self._unanswered if not w.closed), self._shown]
        if len(self._unanswered) > MAX_OFFERS:
            self._wires.close(self._unanswered[0])


class Answer:
    """It is made again while this device has no address, so joining the Wi-Fi late is no harm."""

    def __init__(self, wires: Wires, offer: Offer, secret: str, now: float) -> None:
        self._wires = wires
        self._offer = offer.description
        self._room = tag(secret)
        self._no_address = False
        self.since = now
        self.wire = wires.answer(self._offer, now + PATIENCE_SECONDS)

    @property
    def code(self) -> str | None:
        local = self.wire.local
        if local is None or not local.endpoints or self.wire.closed:
            return None
        return write_code(Reply(local, offer_tag(self._offer), self._room))

    @property
    def failure(self) -> PairingFailure | None:
        if self.wire.closed:
            return PairingFailure.EXPIRED
        return PairingFailure.NO_ADDRESS if self._no_address else None

    def tick(self, now: float) -> None:
        if local := self.wire.local:
            self._no_address = not local.endpoints
            if self._no_address and now - self.since >= _RETRY_SECONDS:
                self._wires.close(self.wire)
                self.wire, self.since = self._wires.answer(self._offer, now + PATIENCE_SECONDS), now
