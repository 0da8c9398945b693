"""How a device proves who it is on a link, and a successor that it may host.

A device's token is its public key, and its id is a hash of that. It signs the link's binding, so
the proof is of no use to anybody who sits between two links.
"""

from collections.abc import Collection
from dataclasses import dataclass

from game.session.messages import DeviceId
from game.session.rooms.keys import device_id
from game.session.rooms.signer import Signer

MAX_ENDORSEMENTS = 12


@dataclass(frozen=True)
class Endorsement:
    """A host's word that a device may succeed it, as the room stood at that revision."""

    key: str
    heir: DeviceId
    revision: int
    signature: str


@dataclass(frozen=True)
class HostProof:
    key: str
    signature: str
    endorsements: tuple[Endorsement, ...] = ()


def as_host(binding: str) -> str:
    return f"host {binding}"


def as_guest(binding: str) -> str:
    return f"guest {binding}"


def as_heir(heir: DeviceId, revision: int) -> str:
    return f"heir {heir} {revision}"


def vouched_for(
    signer: Signer, trusted: Collection[DeviceId], since: int, proof: HostProof
) -> set[DeviceId]:
    """The `trusted`, and whoever they have endorsed after that revision, at any remove."""
    found = set(trusted)
    unread = [it for it in proof.endorsements[:MAX_ENDORSEMENTS] if it.revision > since]
    while word := next((it for it in unread if device_id(it.key) in found), None):
        unread.remove(word)
        if signer.verify(word.key, as_heir(word.heir, word.revision), word.signature):
            found.add(word.heir)
    return found


def extended(chain: tuple[Endorsement, ...], word: Endorsement) -> tuple[Endorsement, ...]:
    earlier = (it for it in chain if (it.key, it.heir) != (word.key, word.heir))
    return (*earlier, word)[-MAX_ENDORSEMENTS:]
