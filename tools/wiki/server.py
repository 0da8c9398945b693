"""A new wiki in a folder, served on loopback."""

import os
import secrets
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote
from xml.sax.saxutils import escape

from tools.rig.server import Server
from tools.wiki.package import MEDIAWIKI

HERE = Path(__file__).parent
# Without a cache of compiled code, each request would spend most of its time compiling.
_PHP = ("php", "-d", "opcache.enable_cli=1", "-d", "display_errors=stderr")


class Wiki(Server):
    """Its name is `localhost`, which makes it another site than a game on 127.0.0.1."""

    needs_namespace = False

    def __init__(self, folder: Path) -> None:
        super().__init__("127.0.0.1")
        self.url = f"http://localhost:{self.port}"
        self._folder = folder
        self._install()

    def command(self) -> list[str]:
        return [
            *("env", f"MW_CONFIG_FILE={self._settings}", *_PHP, "-q"),
            *("-S", f"{self.host}:{self.port}", "-t", str(self._folder), str(HERE / "router.php")),
        ]

    def address_of(self, title: str) -> str:
        """As a reader's address bar shows it."""
        return f"{self.url}/wiki/{quote(title.replace(' ', '_'), safe='/:()')}"

    def write(self, pages: Mapping[str, str]) -> None:
        revisions = "".join(
            f"<page><title>{escape(title)}</title><revision>"
            f"<contributor><username>Admin</username></contributor>"
            f'<text xml:space="preserve">{escape(text)}</text></revision></page>'
            for title, text in pages.items()
        )
        dump = f'<mediawiki version="0.11">{revisions}</mediawiki>'
        self._maintain("importDump", stdin=dump)

    def upload(self, pictures: Path) -> None:
        self._maintain("importImages", str(pictures))

    @property
    def _settings(self) -> Path:
        return self._folder / "LocalSettings.php"

    def _install(self) -> None:
        self._maintain(
            "install",
            *("--dbtype=sqlite", f"--dbpath={self._folder}/data", f"--confpath={self._folder}"),
            *(f"--server={self.url}", "--scriptpath=/w", "--skins=Vector"),
            *(f"--pass={secrets.token_hex(16)}", "Dungeon Wiki", "Admin"),
        )
        for name in ("settings.php", "magic.php"):
            shutil.copy(HERE / name, self._folder)
        with self._settings.open("a") as settings:
            settings.write("\nrequire __DIR__ . '/settings.php';\n")

    def _maintain(self, script: str, *arguments: str, stdin: str = "") -> None:
        done = subprocess.run(
            ["php", MEDIAWIKI / "maintenance" / f"{script}.php", *arguments],
            env={**os.environ, "MW_CONFIG_FILE": str(self._settings)},
            input=stdin,
            capture_output=True,
            text=True,
            check=False,
        )
        if done.returncode:
            raise RuntimeError(f"{script}.php failed:\n{done.stdout}{done.stderr}")
