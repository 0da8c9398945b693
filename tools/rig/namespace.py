"""A network namespace with no way out, so that WebRTC in a test can reach nothing but the test."""

import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

ADDRESS = "10.77.0.1"
_OTHER_ADDRESS = "10.78.0.1"
INTERFACE = "darkness0"
UNSHARE = ("unshare", "--map-root-user", "--net")
# Browsers gather no candidates on loopback, or without a default route. This one leads nowhere.
# An IPv6 address would come into use a second later, and Chromium then drops all its downloads.
SET_UP = f"""
ip link set lo up
ip link add {INTERFACE} type veth peer name darkness1
for end in {INTERFACE} darkness1; do ip link set $end addrgenmode none || true; done
ip address add {ADDRESS}/24 dev {INTERFACE}
ip link set {INTERFACE} up
ip link set darkness1 up
ip route add default dev {INTERFACE}
exec "$@"
"""
UBUNTU_ADVICE = "On Ubuntu: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0"


def is_inside() -> bool:
    return sys.platform == "linux" and INTERFACE in dict(socket.if_nameindex()).values()


def require_inside() -> None:
    if not is_inside():
        raise RuntimeError("This uses WebRTC, so run it as `python -m tools.rig COMMAND...`.")


@contextmanager
def on_another_network() -> Iterator[None]:
    """Changes the rig's address for a while, which breaks every link as leaving the Wi-Fi would."""
    require_inside()
    _readdress(_OTHER_ADDRESS)
    try:
        yield
    finally:
        _readdress(ADDRESS)


def _readdress(address: str) -> None:
    for command in (
        f"ip -4 address flush dev {INTERFACE}",
        f"ip address add {address}/24 dev {INTERFACE}",
        f"ip route replace default dev {INTERFACE}",
    ):
        subprocess.run(command.split(), check=True)


def run_inside(command: list[str]) -> NoReturn:
    # `pytest` and `python` mean this environment's, and a user's PATH may lack `ip`.
    folders = (str(Path(sys.executable).parent), os.environ["PATH"], "/usr/sbin", "/sbin")
    os.environ["PATH"] = os.pathsep.join(folders)
    if not is_inside():
        _check_support()
        command = [*UNSHARE, "sh", "-ec", SET_UP, "sh", *command]
    os.execvp(command[0], command)


def _check_support() -> None:
    if not (shutil.which("unshare") and shutil.which("ip")):
        sys.exit("The rig needs Linux, with `unshare` (util-linux) and `ip` (iproute2).")
    if not is_allowed():
        sys.exit(f"Cannot make a network namespace. {UBUNTU_ADVICE}")


def is_allowed() -> bool:
    command = [*UNSHARE, "true"]
    if not shutil.which("unshare"):
        return False
    return subprocess.run(command, capture_output=True, check=False).returncode == 0
