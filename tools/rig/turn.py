"""A real TURN server, coturn. `python -m tools.rig.turn` installs it if need be."""

import shutil
import sys

from tools.apt import install_with_apt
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


if __name__ == "__main__":
    for program, package in {"turnserver": "coturn", "ip": "iproute2"}.items():
        found = shutil.which(program) or shutil.which(program, path="/usr/sbin:/sbin")
        if not found and not install_with_apt(package):
            sys.exit(f"Install {package}: the tests of rooms use it.")
