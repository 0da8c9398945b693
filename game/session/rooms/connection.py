"""How a device stands with its room, and when to try connecting afresh."""

from enum import StrEnum

from game.session.rooms.network import Progress
from game.session.rooms.peer import RoomPeer
from game.session.rooms.protocol import AWAY_SECONDS, TAKEOVER_SECONDS, CloseReason

# How long connecting may take before the device says which step has failed.
PATIENCE_SECONDS = 15
_REDIAL_AFTER = (6, 15, 30, 60)  # seconds of silence; from then on, every minute
_GRACE_AFTER_SLEEP = 5


class ConnectionState(StrEnum):
    CONNECTING = "connecting"
    KNOCKING = "knocking"
    LINKED = "linked"
    RECONNECTING = "reconnecting"
    ORPHANED = "orphaned"  # the host has been silent long enough to offer a takeover
    GATHERING = "gathering"
    OTHER_VERSION = "other_version"


class ConnectionMonitor:
    def __init__(self, peer: RoomPeer, now: float) -> None:
        self._peer = peer
        self._last_look = now
        self._woke = float("-inf")
        self._relay_seen = now
        self._next_redial = 0.0

    def connection_state(self, now: float) -> ConnectionState:
        peer, client = self._peer, self._peer.client
        silence = client.silence(now)
        if peer.host:
            return ConnectionState.GATHERING if peer.host.succession else ConnectionState.LINKED
        if client.link is not None and silence < AWAY_SECONDS:
            return self._state_on_a_link()
        if self.other_version_about(now):
            return ConnectionState.OTHER_VERSION
        if client.room is None:
            return ConnectionState.CONNECTING
        # A phone that has just woken has heard nothing because it was not listening.
        given_up = silence >= TAKEOVER_SECONDS and now - self._woke >= _GRACE_AFTER_SLEEP
        gone = given_up or client.close_reason is CloseReason.ABDICATED
        return ConnectionState.ORPHANED if gone else ConnectionState.RECONNECTING

    def other_version_about(self, now: float) -> bool:
        return now - self._peer.met_other_version < AWAY_SECONDS

    def failed_step(self, now: float) -> Progress | None:
        peer, progress = self._peer, self._peer.deps.network.progress()
        if peer.host:
            stuck = progress.blocked_here and now - self._relay_seen >= PATIENCE_SECONDS
        else:
            stuck = peer.client.silence(now) >= PATIENCE_SECONDS
        return progress if stuck or progress is Progress.UNSUPPORTED else None

    def retry(self, now: float) -> None:
        self._peer.client.heard = now
        self._peer.forget_links()

    def tick(self, now: float) -> None:
        peer = self._peer
        slept, self._last_look = now - self._last_look > AWAY_SECONDS, now
        if slept:
            self._woke = now
        if not peer.deps.network.progress().blocked_here:
            self._relay_seen = now
        if peer.host is None:
            self._redial_if_due(now, slept=slept)
        elif slept:
            peer.deps.network.redial()

    def _state_on_a_link(self) -> ConnectionState:
        client = self._peer.client
        if client.knocking or not client.credentials.secret:
            return ConnectionState.KNOCKING
        if client.room is None:
            return ConnectionState.CONNECTING
        if client.gathering:
            return ConnectionState.GATHERING
        return ConnectionState.LINKED if client.current else ConnectionState.RECONNECTING

    def _redial_if_due(self, now: float, *, slept: bool) -> None:
        client = self._peer.client
        silence = client.silence(now)
        # A first connection gets its full time: starting again would hide the step that fails.
        if silence < (_REDIAL_AFTER[0] if client.room else PATIENCE_SECONDS + _REDIAL_AFTER[1]):
            self._next_redial = 0.0
        elif slept or now >= self._next_redial:
            later = (at - silence for at in _REDIAL_AFTER if at > silence + _REDIAL_AFTER[0])
            self._next_redial = now + next(later, _REDIAL_AFTER[-1])
            self._peer.forget_links()
