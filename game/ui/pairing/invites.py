"""An offer travels as the room's invite link with one more parameter."""

from dataclasses import dataclass

from game.session.pairing.codes import MAX_TEXT, Offer, Reply, read_code
from game.session.pairing.failures import BadCode, PairingFailure
from game.ui.core.address import PAIR
from game.ui.core.invite_links import pasted_invite, read_invite


@dataclass(frozen=True)
class ScannedInvite:
    place: str
    secret: str
    offer: Offer | None


def offer_link(invite_link: str, code: str) -> str:
    return f"{invite_link}&{PAIR}={code}"


def read_text(text: str) -> ScannedInvite | Reply:
    """Whatever was scanned or pasted, with any words round it. Raises `BadCode`."""
    if (address := pasted_invite(text[:MAX_TEXT])) is None:
        if isinstance(code := read_code(text), Reply):
            return code
        raise BadCode(PairingFailure.DAMAGED)
    if (invite := read_invite(address)) is None:
        raise BadCode(PairingFailure.DAMAGED)
    asked = address.asked(PAIR)
    return ScannedInvite(address.place, invite.secret, None if asked is None else read_offer(asked))


def read_offer(text: str) -> Offer:
    if not isinstance(code := read_code(text), Offer):
        raise BadCode(PairingFailure.A_REPLY)
    if not code.description.endpoints:
        raise BadCode(PairingFailure.NO_ADDRESS_THERE)
    return code
