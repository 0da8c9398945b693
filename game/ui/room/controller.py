"""What a room's screens can see and do on this device."""

from dataclasses import dataclass, replace
from typing import Any

from game.session.messages import DeviceId
from game.session.room import Room
from game.session.room_messages import Choose, RoomRequest
from game.session.rooms.keys import code_of, spell_code
from game.session.rooms.session import RoomSession
from game.ui.core.invite_links import invite_link
from game.ui.core.shell import Shell
from game.ui.pairing.controller import PairingController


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
        return self.session.room or Room("")

    @property
    def me(self) -> DeviceId:
        return self.session.credentials.device

    @property
    def hosting(self) -> bool:
        return self.session.manages

    @property
    def playing(self) -> bool:
        return self.session.client.playing

    @property
    def seated(self) -> bool:
        return self.me in self.room.seated

    @property
    def code(self) -> str:
        return spell_code(code_of(self.session.credentials.secret))

    @property
    def invite(self) -> str:
        return invite_link(self.shell, self.session.credentials.secret, self.session.services)

    def send(self, request: RoomRequest) -> None:
        self.session.send(request, self.now)

    def leave(self, place: str) -> None:
        self.session.leave(self.now)
        self.shell.go(place)

    def choose(self, **changes: Any) -> None:
        self.send(Choose(replace(self.room.choices, **changes)))
