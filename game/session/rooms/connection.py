"""How a device stands with its room, and when to try connecting afresh."""

from enum import StrEnum

from game.session.rooms.network import Progress
from game.session.rooms.peer import Node
from game.session.rooms.protocol import AWAY_SECONDS, TAKEOVER_SECONDS, Parting

# How long connecting may take before the device says which step has failed.
PATIENCE_SECONDS = 15
_REDIAL_AFTER = (6, 15, 30, 60)  # seconds of silence; from then on, every minute
_GRACE_AFTER_SLEEP = 5


class Standing(StrEnum):
    CONNECTING = "connecting"
    KNOCKING = "knocking"
    LINKED = "linked"
    RECONNECTING = "reconnecting"
    ORPHANED = "orphaned"  # the host has been silent long enough to offer a takeover
    GATHERING = "gathering"
    OTHER_VERSION = "other_version"


class Watch:
    def __init__(self, node: Node, now: float) -> None:
        self._node = node
        self._last_look = now
        self._woke = float("-inf")
        self._relay_seen = now
        self._next_redial = 0.0

    def standing(self, now: float) -> Standing:
        node, follower = self._node, self._node.follower
        silence = now - follower.heard
        if node.host:
            return Standing.GATHERING if node.host.succession else Standing.LINKED
        if follower.link is not None and silence < AWAY_SECONDS:
            return self._standing_on_a_link()
        if self.other_version_about(now):
            return Standing.OTHER_VERSION
        if follower.room is None:
            return Standing.CONNECTING
        # A phone that has just woken has heard nothing because it was not listening.
        given_up = silence >= TAKEOVER_SECONDS and now - self._woke >= _GRACE_AFTER_SLEEP
        gone = given_up or follower.parting is Parting.ABDICATED
        return Standing.ORPHANED if gone else Standing.RECONNECTING

    def other_version_about(self, now: float) -> bool:
        return now - self._node.met_other_version < AWAY_SECONDS

    def failed_step(self, now: float) -> Progress | None:
        node, progress = self._node, self._node.kit.network.progress()
        if node.host:
            stuck = progress.blocked_here and now - self._relay_seen >= PATIENCE_SECONDS
        else:
            stuck = now - node.follower.heard >= PATIENCE_SECONDS
        return progress if stuck or progress is Progress.UNSUPPORTED else None

    def retry(self, now: float) -> None:
        self._node.follower.heard = now
        self._node.forget_links()

    def tick(self, now: float) -> None:
        node = self._node
        slept, self._last_look = now - self._last_look > AWAY_SECONDS, now
        if slept:
            self._woke = now
        if not node.kit.network.progress().blocked_here:
            self._relay_seen = now
        if node.host is None:
            self._redial_if_due(now, slept=slept)
        elif slept:
            node.kit.network.redial()

    def _standing_on_a_link(self) -> Standing:
        follower = self._node.follower
        if not follower.ticket.secret:
            return Standing.KNOCKING
        if follower.room is None:
            return Standing.CONNECTING
        if follower.gathering:
            return Standing.GATHERING
        return Standing.LINKED if follower.current else Standing.RECONNECTING

    def _redial_if_due(self, now: float, *, slept: bool) -> None:
        follower = self._node.follower
        silence = now - follower.heard
        # A first connection gets its full time: starting again would hide the step that fails.
        if silence < (_REDIAL_AFTER[0] if follower.room else PATIENCE_SECONDS + _REDIAL_AFTER[1]):
            self._next_redial = 0.0
        elif slept or now >= self._next_redial:
            later = (
                after - silence for after in _REDIAL_AFTER if after > silence + _REDIAL_AFTER[0]
            )
            self._next_redial = now + next(later, _REDIAL_AFTER[-1])
            self._node.forget_links()
