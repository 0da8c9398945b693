"""Which devices a host has heard from lately."""

from collections import deque

from game.session.messages import DeviceId
from game.session.room import Room
from game.session.rooms.protocol import AWAY_SECONDS, CARRY_ON_SECONDS, HEARTBEAT_SECONDS
from game.session.server.server import Attendance

# A host that has just come back cannot yet tell who still follows it.
_SETTLING_SECONDS = 2 * HEARTBEAT_SECONDS
_TRIPS_KEPT = 3


class Presence:
    def __init__(self, now: float) -> None:
        self._heard: dict[DeviceId, float] = {}
        self._trips: dict[DeviceId, deque[float]] = {}
        self.watching_since = now
        self._last_look = self._awake_since = now

    def hear(self, device: DeviceId, when: float) -> None:
        self._heard[device] = max(when, self._heard.get(device, when))

    def hear_reply(self, device: DeviceId, sent: float, now: float, slack: float) -> None:
        """It counts from `sent`, since answers that queued while the host slept prove nothing."""
        self.hear(device, min(now, sent) + slack)
        if sent:
            self._trips.setdefault(device, deque(maxlen=_TRIPS_KEPT)).append(max(0.0, now - sent))

    def look(self, now: float) -> None:
        if now - self._last_look > AWAY_SECONDS:
            # It was the host that slept, so nobody else is late.
            self.watching_since = self._awake_since = now
        self._last_look = now

    def answering(self, device: DeviceId, now: float) -> bool:
        return device in self._heard and now - self._heard[device] < AWAY_SECONDS

    def settling(self, now: float) -> bool:
        return now - self._awake_since < _SETTLING_SECONDS

    def following(self, room: Room, now: float) -> int:
        return sum(device == room.host or self.answering(device, now) for device in room.voters)

    def attendance(self, room: Room, linked: set[DeviceId], now: float) -> Attendance:
        self._heard = {d: when for d, when in self._heard.items() if d in room.devices}
        self._trips = {d: trips for d, trips in self._trips.items() if d in self._heard}
        others = (device for device in room.devices if device != room.host)
        away = frozenset(d for d in others if d not in linked or not self.answering(d, now))
        overdue = frozenset(device for device in away if self._overdue(device, now))
        # The best of the last few, since one slow answer tells of a busy phone, not its link.
        round_trips = {device: min(trips) for device, trips in self._trips.items()}
        return Attendance(away, overdue, round_trips)

    def _overdue(self, device: DeviceId, now: float) -> bool:
        # A device may have left up to one heartbeat after it last answered.
        left = max(self._heard.get(device, 0) + HEARTBEAT_SECONDS, self.watching_since)
        return now - left >= CARRY_ON_SECONDS
