"""What a device remembers between games."""

import json
from dataclasses import dataclass, replace
from typing import Any

from game.model.players import MAX_PLAYERS, Name
from game.session.codec import Malformed, decode, encode
from game.session.documents import Migration, TooNew, current_format, open_document
from game.session.options import FUSE_SECONDS
from game.session.rooms.services import Services
from game.session.storage.ports import Storage, StorageFailure
from game.ui.core.party import Party

MIGRATIONS: tuple[Migration, ...] = ()
SETTINGS = "settings"
_SPARE_KEY = "settings-unreadable"


@dataclass(frozen=True)
class Settings:
    language: str | None = None  # None follows the browser
    muted: bool = False
    fuse_seconds: int = 8
    party: Party = Party()
    name: Name = ""  # the one last used in a room
    services: Services = Services()
    voices: bool = False  # bots' lines are read aloud
    bots_wait: bool = False  # on this one device, bots go on only at a tap
    looks_wait: bool = False  # in a room, the screen of a Look stays until a tap
    music: bool = True
    narrator: bool = False
    every_sound: bool = False  # even in a room where another device makes the sound
    dictation_agreed: bool = False
    push_to_talk: bool = False
    monstrous: bool = False  # this device's voice, while it is the Overlord's
    identity: str = ""  # by which a room knows a browser that it has expelled
    coaching: bool = True
    lessons: frozenset[str] = frozenset()  # the tips already given


def read_settings(text: str) -> Settings:
    settings: Settings = decode(open_document(text, MIGRATIONS), Settings)
    if settings.fuse_seconds not in FUSE_SECONDS or len(settings.party.members) > MAX_PLAYERS:
        raise Malformed("settings")
    settings.services.check()
    return settings


class SettingsFile:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._failure: StorageFailure | None = None
        self.unreadable: str | None = None
        self.current = self._read() or Settings()

    def change(self, **changes: Any) -> StorageFailure | None:
        # Another tab may have changed something else since this one last looked.
        latest = None if self._failure else self._read()
        self.current = replace(latest or self.current, **changes)
        self._failure = self._write()
        return self._failure

    def _read(self) -> Settings | None:
        text = self._storage.read(SETTINGS)
        try:
            return None if text is None else read_settings(text)
        except (Malformed, TooNew):
            self.unreadable = text
            return None

    def _write(self) -> StorageFailure | None:
        if self.unreadable and (failure := self._storage.write(_SPARE_KEY, self.unreadable)):
            return failure
        document = {"format": current_format(MIGRATIONS), **encode(self.current, Settings)}
        return self._storage.write(SETTINGS, json.dumps(document))
