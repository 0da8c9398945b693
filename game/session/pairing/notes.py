"""What linked devices tell each other about their links. The room never sees any of it."""

from dataclasses import dataclass

from game.session.codec import Malformed, decode, dumps, parse
from game.session.rooms.network import Role

# No message of a room begins with it.
MARK = "~"
MAX_NOTE = 2000  # characters
MAX_PEERS = 40

# Drawn anew at every reload, since no connection outlives its page.
PeerName = str


@dataclass(frozen=True)
class Status:
    """Sent whenever it changes. A device with no role has stepped out of the room for now."""

    name: PeerName
    role: Role | None
    peers: tuple[PeerName, ...]  # those it can reach, paired ones first and then by age
    session: int


@dataclass(frozen=True)
class Letter:
    """An offer or a reply, for a neighbour or for a neighbour's neighbour."""

    sender: PeerName
    to: PeerName
    code: str
    spare: bool = False


Note = Status | Letter


def write_note(note: Note) -> str:
    return MARK + dumps(note, Note)


def read_note(text: str) -> Note | None:
    try:
        note: Note | None = decode(parse(text[1:]), Note) if len(text) <= MAX_NOTE else None
    except Malformed:
        return None
    return None if isinstance(note, Status) and len(note.peers) > MAX_PEERS else note
