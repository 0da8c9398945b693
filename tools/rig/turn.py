"""A real TURN server, coturn. `python -m tools.rig.turn` installs it if need be."""

import os
import shutil
import sys
from pathlib import Path

from tools.apt import install_with_apt, run_as_root
from tools.rig.namespace import ADDRESS
from tools.rig.server import Server

USER, PASSWORD = "minion", "excuses"
PACKAGES = {"ip": "iproute2", "turnserver": "coturn"}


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


def missing_packages() -> list[str]:
    path = os.pathsep.join((os.environ["PATH"], "/usr/sbin", "/sbin"))
    return [name for program, name in PACKAGES.items() if not shutil.which(program, path=path)]


if __name__ == "__main__":
    missing = missing_packages()
    if missing and not install_with_apt(*missing):
        sys.exit(f"Install {' and '.join(missing)}, for the tests of rooms.")
    if "coturn" in missing and Path("/run/systemd/system").is_dir():
        # The package starts a server that faces the real network, which nobody asked for.
        run_as_root("systemctl", "disable", "--now", "coturn")
