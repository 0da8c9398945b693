"""This device's part in the voice chat: a line to each other voice, which the host only introduces.

Lines follow the room's list of voices, and that stands still while there is no host.
"""

from dataclasses import dataclass
from math import inf

from game.session.messages import DeviceId
from game.session.options import TalkMode
from game.session.room import MAX_VOICES, Room, Voice
from game.session.room_messages import SetVoice
from game.session.rooms.audio import Audio, LineId, Microphone
from game.session.rooms.protocol import VoiceNote
from game.session.rooms.session import RoomSession

NO_ROUTE_SECONDS = 12
_REDIAL_SECONDS = (8, 15, 30, 60)
_REPEAT_SECONDS = 3
_CALL_LENGTH = 8


@dataclass
class _Peer:
    call: str
    down_since: float
    line: LineId | None = None
    described: bool = False
    attempts: int = 0
    redial_at: float = -inf


class VoiceCall:
    def __init__(self, session: RoomSession, audio: Audio) -> None:
        self.call = ""  # empty until it is joined
        self.unreached: frozenset[DeviceId] = frozenset()
        self.volumes: dict[DeviceId, float] = {}
        self._session, self._audio = session, audio
        self._peers: dict[DeviceId, _Peer] = {}
        self._told: tuple[Voice | None, float] = (None, -inf)

    @property
    def microphone(self) -> Microphone:
        return self._audio.microphone if self.call else Microphone.OFF

    def join(self) -> None:
        self.leave()
        self.call = self._session.deps.entropy()[:_CALL_LENGTH]
        self._audio.open()

    def leave(self) -> None:
        if self.call:
            self._audio.close()
        self.call, self._peers, self.unreached = "", {}, frozenset()

    def tick(self, now: float) -> None:
        session, client = self._session, self._session.client
        notes, client.voice_notes = client.voice_notes, []
        room = None if session.ended else session.room
        if self.call and not (room and has_room_for(room, client.device)):
            self.leave()
        if room is None or self.microphone is Microphone.ASKING:
            return
        if self.call:
            self._follow(room, now)
            for note in notes:
                self._read(note)
            for device, peer in self._peers.items():
                self._keep_up(room, device, peer, now)
            lost = (
                d for d, peer in self._peers.items() if now - peer.down_since >= NO_ROUTE_SECONDS
            )
            self.unreached = frozenset(lost) - room.away
        self._tell_the_room(room, now)

    def _follow(self, room: Room, now: float) -> None:
        me = self._session.client.device
        calls = {voice.device: voice.call for voice in room.voices if voice.device != me}
        for device, peer in list(self._peers.items()):
            if calls.get(device) != peer.call:
                self._hang_up(self._peers.pop(device))
        if (own := room.voice_of(me)) and own.call == self.call:
            for device, call in calls.items():
                self._peers.setdefault(device, _Peer(call, now))

    def _read(self, note: VoiceNote) -> None:
        if (peer := self._peers.get(note.device)) is None:
            return
        line = f"{note.device} {note.line}"
        if self._dials(note.device):
            if line == peer.line:
                self._audio.accept(line, note.sdp)
        elif line != peer.line:
            self._dial(peer, line, note.sdp)

    def _keep_up(self, room: Room, device: DeviceId, peer: _Peer, now: float) -> None:
        audio, linked = self._audio, self._session.client.current
        if peer.line and audio.is_open(peer.line):
            peer.down_since, peer.attempts, peer.redial_at = now, 0, now + _REDIAL_SECONDS[0]
        elif not linked:
            peer.down_since = max(
                peer.down_since, now - NO_ROUTE_SECONDS * (device in self.unreached)
            )
        elif self._dials(device) and now >= peer.redial_at:
            peer.redial_at = now + _REDIAL_SECONDS[min(peer.attempts, len(_REDIAL_SECONDS) - 1)]
            peer.attempts += 1
            self._dial(peer, f"{device} {self._session.deps.entropy()[:_CALL_LENGTH]}", None)
        if peer.line:  # before it opens too, or a muted voice would get a word in
            audio.set_volume(peer.line, 0 if device in room.muted else self.volumes.get(device, 1))
        if peer.line and linked and not peer.described and (sdp := audio.description(peer.line)):
            peer.described = self._session.tell(VoiceNote(device, peer.line.split()[-1], sdp), now)

    def _dials(self, device: DeviceId) -> bool:
        return self._session.client.device < device

    def _dial(self, peer: _Peer, line: LineId, offer: str | None) -> None:
        self._hang_up(peer)
        peer.line, peer.described = line, False
        self._audio.dial(line, self._session.services, offer)

    def _hang_up(self, peer: _Peer) -> None:
        if peer.line:
            self._audio.hang_up(peer.line)

    def _tell_the_room(self, room: Room, now: float) -> None:
        client, microphone = self._session.client, self.microphone is Microphone.ON
        voice = Voice(client.device, self.call, microphone, self.unreached) if self.call else None
        told, when = self._told
        due = voice != told or now >= when + _REPEAT_SECONDS
        if voice != room.voice_of(client.device) and client.current and due:
            self._told = voice, now
            self._session.send(SetVoice(voice), now)


def has_room_for(room: Room, device: DeviceId) -> bool:
    free = len(room.voices) < MAX_VOICES or room.voice_of(device) is not None
    return room.choices.talk is TalkMode.VOICE and room.may_join_voice(device) and free
