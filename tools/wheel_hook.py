"""Builds the site into the wheel, so that serving it needs neither Node nor a network."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # It serves the checkout's own _site.
        root = Path(self.root)
        install_npm_packages(root)
        self._scratch = TemporaryDirectory()
        site = str(Path(self._scratch.name, "site"))
        run([sys.executable, "-m", "tools.site", site], root)
        build_data["force_include"][site] = "game/_site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._scratch.cleanup()


def install_npm_packages(root: Path) -> None:
    # By content, since a fresh copy of the lock file says nothing about what is installed.
    wanted = required_versions(root / "package-lock.json")
    if not wanted <= required_versions(root / "node_modules" / ".package-lock.json"):
        npm = shutil.which("npm") or sys.exit("Building the game needs Node 20 or later, with npm.")
        run([npm, "ci"], root)


def required_versions(lock: Path) -> set[tuple[str, str]]:
    packages = json.loads(lock.read_bytes())["packages"] if lock.exists() else {}
    return {(path, it["version"]) for path, it in packages.items() if path and "optional" not in it}


def run(command: list[str], root: Path) -> None:
    """A traceback would bury the reason that the command has printed."""
    if subprocess.run(command, cwd=root, check=False).returncode:
        sys.exit(f"Building the game failed at: {' '.join(command)}")
