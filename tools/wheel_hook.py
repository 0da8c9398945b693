"""Builds the site into the wheel, so that serving it needs neither Node nor a network."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # It serves the checkout's own _site.
        root = Path(self.root)
        install_npm_packages(root)
        site = root / ".cache" / "wheel"
        subprocess.run([sys.executable, "-m", "tools.site", site], cwd=root, check=True)
        build_data["force_include"][str(site)] = "game/_site"


def install_npm_packages(root: Path) -> None:
    wanted, installed = root / "package-lock.json", root / "node_modules" / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < wanted.stat().st_mtime:
        npm = shutil.which("npm") or sys.exit("Building the game needs Node 20 or later, with npm.")
        subprocess.run([npm, "ci"], cwd=root, check=True)
