"""What a room's screens can see and do on this device."""

from dataclasses import dataclass, replace
from typing import Any

from game.session.messages import DeviceId
from game.session.room import NO_ROOM, Room
from game.session.room_messages import Choose, NewLink, RoomRequest
from game.session.rooms.keys import code_of, spell_code
from game.session.rooms.session import RoomSession
from game.ui.core.invite_links import Invite, invite_link
from game.ui.core.shell import Shell
from game.ui.pairing.controller import PairingController

_TICKET_LENGTH = 16


@dataclass(frozen=True)
class RoomController:
    shell: Shell
    session: RoomSession
    pairing: PairingController

    @property
    def now(self) -> float:
        return self.shell.device.now()

    @property
    def room(self) -> Room:
        return self.session.room or NO_ROOM

    @property
    def me(self) -> DeviceId:
        return self.session.credentials.device

    @property
    def hosting(self) -> bool:
        return self.session.host is not None

    @property
    def manages(self) -> bool:
        return self.session.manages

    @property
    def playing(self) -> bool:
        return self.session.client.playing

    @property
    def seated(self) -> bool:
        return self.me in self.room.seated

    @property
    def code(self) -> str:
        return spell_code(code_of(self.session.credentials.secret, self.room.ticket))

    @property
    def invite(self) -> Invite:
        """As the room has it now or, until this device is in, as it came."""
        mine, room = self.session.credentials, self.session.room
        if room is None:
            return Invite(mine.secret, mine.pin, mine.ticket)
        return Invite(mine.secret, room.host if room.founder else "", room.ticket)

    @property
    def invite_link(self) -> str:
        return invite_link(self.shell, self.invite, self.session.services)

    def send(self, request: RoomRequest) -> None:
        self.session.send(request, self.now)

    def leave(self, place: str) -> None:
        self.session.leave(self.now)
        self.shell.go(place)

    def issue_new_link(self) -> None:
        self.send(NewLink(self.shell.device.entropy()[:_TICKET_LENGTH]))

    def choose(self, **changes: Any) -> None:
        self.send(Choose(replace(self.room.choices, **changes)))
