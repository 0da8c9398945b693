"""Says what `make test` needs root for, before any test runs. As root or in CI it is installed."""

import os
import shutil
import sys

from tools.engines.programs import PROGRAMS
from tools.rig import namespace, turn
from tools.wiki import package

STOP_COTURN = "sudo systemctl disable --now coturn  # its package starts a public server"


def missing_packages() -> list[str]:
    """By Debian's names."""
    engines = [program.package for program in PROGRAMS if program.package and not program.find()]
    php = package.PHP_PACKAGES if shutil.which("apt-get") and not package.has_php() else ()
    return [*turn.missing_packages(), *engines, *php]


def steps_for_root() -> list[str]:
    steps = []
    is_unattended = os.geteuid() == 0 or os.environ.get("CI")
    has_apt = shutil.which("apt-get")
    if not (is_unattended and has_apt) and (packages := missing_packages()):
        install = "sudo apt-get install" if has_apt else "Install what Debian calls:"
        steps.append(" ".join([install, *packages]))
        if "coturn" in packages:
            steps.append(STOP_COTURN)
    if not namespace.is_allowed():
        steps.append(f"Allow network namespaces. {namespace.UBUNTU_ADVICE}")
    return steps


def main() -> None:
    # Elsewhere, the tests that need these are left out.
    if sys.platform == "linux" and (steps := steps_for_root()):
        listed = "".join(f"    {step}\n" for step in steps)
        sys.exit(
            f"The tests of rooms, other engines and the wiki need root once, for this:\n{listed}"
            "Then try again. `make test-core` runs all the other tests without it."
        )


if __name__ == "__main__":
    main()
