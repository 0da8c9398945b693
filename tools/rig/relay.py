"""A real Nostr relay, from nostr-sdk."""

import asyncio
import sys
import time

import nostr_sdk

from tools.rig.server import Server

# Public relays commonly refuse an ephemeral event that is older than this.
MAX_AGE_SECONDS = 60


class Relay(Server):
    def __init__(self) -> None:
        super().__init__("127.0.0.1")

    @property
    def url(self) -> str:
        return f"ws://{self.host}:{self.port}"

    def command(self) -> list[str]:
        return [sys.executable, "-m", "tools.rig.relay", self.host, str(self.port)]


class _OnlyRecentEvents(nostr_sdk.WritePolicy):  # type: ignore[misc]
    async def admit_event(self, event: nostr_sdk.Event, socket_addr: str) -> object:
        if abs(event.created_at().as_secs() - time.time()) > MAX_AGE_SECONDS:
            return nostr_sdk.WritePolicyResult.REJECT("invalid: wrong date")
        return nostr_sdk.WritePolicyResult.ACCEPT()


async def _serve(host: str, port: int) -> None:
    nostr_sdk.uniffi_set_event_loop(asyncio.get_running_loop())
    limit = nostr_sdk.RateLimit(max_reqs=1000, notes_per_minute=1_000_000)
    builder = nostr_sdk.LocalRelayBuilder().addr(host).port(port).rate_limit(limit)
    relay = builder.write_policy(_OnlyRecentEvents()).build()
    await relay.run()
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(_serve(sys.argv[1], int(sys.argv[2])))
