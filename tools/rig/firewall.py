"""Dropping UDP packets inside the rig."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from tools.rig.namespace import require_inside

# For a Chromium of its own: that one device has no UDP, as behind a strict firewall.
NO_UDP = "--webrtc-ip-handling-policy=disable_non_proxied_udp"
EVERY_PORT = "1-65534"


def _rule(words: str, *, check: bool = True) -> None:
    subprocess.run(["ip", "rule", *words.split()], check=check, capture_output=True)


@contextmanager
def blocked(*ports: int | str) -> Iterator[None]:
    require_inside()
    # All the rig's traffic is local, and the rule that delivers it comes first until it is moved.
    _rule("add priority 100 lookup local", check=False)
    _rule("delete priority 0", check=False)
    # The main table leads nowhere. A `blackhole` fails the send, and Chromium closes the socket.
    rules = [
        f"priority 50 ipproto udp {end} {port} lookup main"
        for port in ports
        for end in ("sport", "dport")
    ]
    for rule in rules:
        _rule(f"add {rule}")
    try:
        yield
    finally:
        for rule in rules:
            _rule(f"delete {rule}")
