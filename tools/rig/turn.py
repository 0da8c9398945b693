"""A real TURN server, coturn. `python -m tools.rig.turn` installs it if need be."""

import shutil
import sys
from pathlib import Path

from tools.apt import install_with_apt, run_as_root
from tools.rig.namespace import ADDRESS
from tools.rig.server import Server

USER, PASSWORD = "minion", "excuses"


class Turn(Server):
    def __init__(self) -> None:
        super().__init__(ADDRESS)

    @property
    def url(self) -> str:
        """As the `ice` setting takes it."""
        return f"turn:{USER}:{PASSWORD}@{self.host}:{self.port}"

    def command(self) -> list[str]:
        return [
            *("turnserver", "-n", "--no-tls", "--no-dtls", "--no-cli", "--relay-threads=1"),
            *(f"--listening-ip={self.host}", f"--relay-ip={self.host}"),
            f"--listening-port={self.port}",
            *("--lt-cred-mech", "--fingerprint", f"--user={USER}:{PASSWORD}", "--realm=rig"),
            *("--log-file=stdout", "--pidfile=", "--userdb=:memory:"),
        ]


def _install_if_missing(program: str, package: str) -> bool:
    if shutil.which(program) or shutil.which(program, path="/usr/sbin:/sbin"):
        return False
    if not install_with_apt(package):
        sys.exit(f"Install {package}: the tests of rooms use it.")
    return True


if __name__ == "__main__":
    _install_if_missing("ip", "iproute2")
    if _install_if_missing("turnserver", "coturn") and Path("/run/systemd/system").is_dir():
        # The package starts a server that faces the real network, which nobody asked for.
        run_as_root("systemctl", "disable", "--now", "coturn")
