"""Getting MediaWiki. Its package is only unpacked, since installing it would start Apache."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.apt import install_with_apt
from tools.site.project import ROOT

UNPACKED = ROOT / ".cache" / "mediawiki"
MEDIAWIKI = UNPACKED / "usr" / "share" / "mediawiki"
PACKAGES = ("mediawiki", "mediawiki-classes")
# Each of these is php-NAME in Debian.
PHP_MODULES = ("gd", "intl", "mbstring", "sqlite3", "xml")
PHP_PACKAGES = ("php-cli", *(f"php-{module}" for module in PHP_MODULES))


def is_ready() -> bool:
    return has_php() and MEDIAWIKI.is_dir()


def install() -> bool:
    if is_ready():
        return True
    # It also refreshes apt's lists, which a desktop does by itself and a plain user cannot.
    if (os.geteuid() == 0 or not has_php()) and not install_with_apt(*PHP_PACKAGES):
        return False
    if not MEDIAWIKI.is_dir():
        _unpack()
    return is_ready()


def has_php() -> bool:
    if not shutil.which("php"):
        return False
    return set(PHP_MODULES) <= set(subprocess.check_output(["php", "-m"], text=True).split())


def _unpack() -> None:
    UNPACKED.parent.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=UNPACKED.parent) as scratch:
        subprocess.run(["apt-get", "--quiet", "download", *PACKAGES], cwd=scratch, check=True)
        root = Path(scratch, "root")
        for package in Path(scratch).glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, root], check=True)
        _keep_links_inside(root)
        root.rename(UNPACKED)


def _keep_links_inside(root: Path) -> None:
    """The package links its folders to one another as if it had been unpacked at /."""
    for link in [path for path in root.rglob("*") if path.is_symlink()]:
        if (target := link.readlink()).is_absolute():
            link.unlink()
            link.symlink_to(UNPACKED.resolve() / target.relative_to("/"))
