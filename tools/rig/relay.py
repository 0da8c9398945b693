"""A real Nostr relay, from nostr-sdk."""

import asyncio
import json
import sys
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

import nostr_sdk

from tools.rig.server import Server

# Public relays commonly refuse an ephemeral event that is older than this.
MAX_AGE_SECONDS = 60
# What a strict relay allows on one socket.
EVENTS_A_MINUTE, EVENT_BYTES = 60, 64_000


class Relay(Server):
    """With a `record`, it is strict, and writes every event down there."""

    def __init__(self, record: Path | None = None) -> None:
        super().__init__("127.0.0.1")
        self._record = record

    @property
    def url(self) -> str:
        return f"ws://{self.host}:{self.port}"

    def command(self) -> list[str]:
        record = [str(self._record)] if self._record else []
        return [sys.executable, "-m", "tools.rig.relay", self.host, str(self.port), *record]

    def recorded(self) -> list[dict[str, Any]]:
        """Each has the `event`, its `socket`, `time` and `bytes`, and any `refusal`."""
        lines = self._record.read_text(encoding="utf-8").split("\n")[:-1] if self._record else []
        return [json.loads(line) for line in lines]


class _Policy(nostr_sdk.WritePolicy):  # type: ignore[misc]
    def __init__(self, record: Path | None) -> None:
        self._record = record
        self._times: defaultdict[str, list[float]] = defaultdict(list)

    async def admit_event(self, event: nostr_sdk.Event, socket_addr: str) -> object:
        refusal = self._limit(self._record, event.as_json(), socket_addr) if self._record else None
        if abs(event.created_at().as_secs() - time.time()) > MAX_AGE_SECONDS:
            refusal = "invalid: wrong date"
        results = nostr_sdk.WritePolicyResult
        return results.REJECT(refusal) if refusal else results.ACCEPT()

    def _limit(self, record: Path, event: str, socket: str) -> str | None:
        now, size, refusal = time.time(), len(event.encode()), None
        self._times[socket] = [*(at for at in self._times[socket] if now - at < 60), now]
        if len(self._times[socket]) > EVENTS_A_MINUTE:
            refusal = "rate-limited: slow down"
        elif size > EVENT_BYTES:
            refusal = "invalid: too large"
        facts = {"socket": socket, "time": now, "bytes": size, "refusal": refusal}
        with record.open("a", encoding="utf-8") as file:
            print(json.dumps({"event": json.loads(event), **facts}), file=file)
        return refusal


async def _serve(host: str, port: str, record: str = "") -> None:
    nostr_sdk.uniffi_set_event_loop(asyncio.get_running_loop())
    limit = nostr_sdk.RateLimit(max_reqs=1000, notes_per_minute=1_000_000)
    builder = nostr_sdk.LocalRelayBuilder().addr(host).port(int(port)).rate_limit(limit)
    relay = builder.write_policy(_Policy(Path(record) if record else None)).build()
    await relay.run()
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(_serve(*sys.argv[1:]))
