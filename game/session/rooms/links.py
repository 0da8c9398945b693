"""One link of a room, and what has been proved on it."""

from dataclasses import dataclass, replace

from game.session.messages import DeviceId
from game.session.rooms import proofs
from game.session.rooms.guest_link import Credentials, GuestLink
from game.session.rooms.keys import device_id, is_public_key
from game.session.rooms.link_codec import LinkCodec
from game.session.rooms.network import Opened
from game.session.rooms.proofs import HostProof
from game.session.rooms.protocol import Heartbeat, Hello
from game.session.rooms.signer import Signer


@dataclass
class Link:
    opened: Opened
    codec: LinkCodec
    signer: Signer

    def __post_init__(self) -> None:
        self._signatures: dict[str, str] = {}
        self._proof: HostProof | None = None
        self._verdict: tuple[DeviceId, int, bool] | None = None

    def signed(self, message: Hello | Heartbeat, client: GuestLink) -> Hello | Heartbeat:
        """With this device's proof, if it is the first word of a host or of a guest."""
        mine, binding = client.credentials, self.opened.binding
        if mine.private_key and isinstance(message, Hello):
            return replace(message, signature=self._sign(mine, proofs.as_guest(binding)))
        if mine.private_key and isinstance(message, Heartbeat) and not message.greeted:
            signature = self._sign(mine, proofs.as_host(binding))
            return replace(message, proof=HostProof(mine.token, signature, client.endorsements))
        return message

    def is_from_its_sender(self, hello: Hello) -> bool:
        text = proofs.as_guest(self.opened.binding)
        keyed = is_public_key(hello.token)
        return not keyed or self.signer.verify(hello.token, text, hello.signature)

    def leads_to_an_heir(self, heartbeat: Heartbeat, client: GuestLink) -> bool:
        """Whether its sender may host the room, as far as this device can tell."""
        self._proof = self._proof or heartbeat.proof
        asked = heartbeat.claim.device, client.revision
        if self._verdict is None or self._verdict[:2] != asked:
            verdict = self._may_host(heartbeat.claim.device, client)
            self._verdict = (*asked, verdict) if self._proof else None
            return verdict
        return self._verdict[2]

    def _may_host(self, device: DeviceId, client: GuestLink) -> bool:
        room, pin, proof = client.room, client.credentials.pin, self._proof
        if room is None and not pin:
            return True
        if room and not room.founder:
            return device in room.heirs or device not in room.devices
        if proof is None or device_id(proof.key) != device or (room and device in room.banned):
            return False
        if not self.signer.verify(proof.key, proofs.as_host(self.opened.binding), proof.signature):
            return False
        trusted = room.heirs if room else {pin}
        since = client.revision
        return device in trusted or device in proofs.vouched_for(self.signer, trusted, since, proof)

    def _sign(self, mine: Credentials, text: str) -> str:
        if text not in self._signatures:
            self._signatures[text] = self.signer.sign(mine.private_key, text)
        return self._signatures[text]
