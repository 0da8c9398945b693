"""Dropping the packets of one connection, and no other test's."""

import subprocess
from contextlib import contextmanager

from tools.rig.namespace import require_inside


def _rule(words, *, check=True):
    subprocess.run(["ip", "rule", *words.split()], check=check, capture_output=True)


@contextmanager
def blocked(*ports):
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
