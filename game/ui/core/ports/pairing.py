"""Linking to another device by codes that are scanned or pasted."""

from enum import StrEnum
from typing import Protocol

from game.session.pairing.connections import Connections


class Camera(StrEnum):
    ASKING = "asking"
    ON = "on"
    REFUSED = "refused"
    MISSING = "missing"
    BUSY = "busy"  # another app has it, or it would not start


class Pairing(Protocol):
    def connections(self) -> Connections:
        """A new, empty set, which wakes the app when it has events. The set before it is closed."""

    def camera(self) -> Camera:
        """The camera runs while the page holds a `<qr-camera>`. A change wakes the app."""

    def reset_camera(self) -> None:
        """Forget how it fared and what it saw, since a new `<qr-camera>` is about to be drawn."""

    def take_sighting(self) -> str | None:
        """The text of a QR code that has come into view."""
