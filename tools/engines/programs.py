"""Finds or installs the browsers and their drivers. GitHub's runners lack only WebKit."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass

from tools.apt import install_with_apt
from tools.chromium import working_program
from tools.site.project import ROOT

GECKODRIVER_VERSION = "0.37.1"
GECKODRIVER_HOME = ROOT / ".cache" / f"geckodriver-{GECKODRIVER_VERSION}"


@dataclass(frozen=True)
class Program:
    commands: tuple[str, ...]
    package: str | None  # Debian's
    locate: Callable[[str], str | None] = shutil.which
    downloads: tuple[Callable[[], object], ...] = ()

    def find(self) -> str | None:
        return next(filter(None, map(self.locate, self.commands)), None)

    def path(self) -> str:
        if found := self.find():
            return found
        raise RuntimeError(f"No {self.commands[0]} found. Run `python -m tools.engines`.")

    def ensure(self) -> str:
        if self.package and not self.find():
            install_with_apt(self.package)
        for download in self.downloads:
            if not self.find():
                download()
        return self.find() or sys.exit(f"Install {self.commands[0]} and put it on the PATH.")


def _geckodriver_from_conda_forge() -> None:
    if shutil.which("micromamba"):
        create = ["micromamba", "create", "--yes", "--quiet", f"--prefix={GECKODRIVER_HOME}"]
        source = ["--override-channels", "--channel=conda-forge"]
        subprocess.run([*create, *source, f"geckodriver={GECKODRIVER_VERSION}"], check=False)


def _geckodriver_from_mozilla() -> None:
    from selenium.common import WebDriverException
    from selenium.webdriver.common.selenium_manager import SeleniumManager

    wanted = ["--driver", "geckodriver", "--driver-version", GECKODRIVER_VERSION]
    manners = ["--avoid-stats", "--avoid-browser-download", "--skip-driver-in-path"]
    try:
        found = SeleniumManager().binary_paths([*wanted, *manners])
    except WebDriverException as error:
        print(error, file=sys.stderr)
    else:
        (GECKODRIVER_HOME / "bin").mkdir(parents=True, exist_ok=True)
        shutil.copy(found["driver_path"], GECKODRIVER_HOME / "bin")


FIREFOX = Program(("firefox", "firefox-esr"), "firefox-esr", working_program)
# Debian has no package of it.
GECKODRIVER = Program(
    ("geckodriver", str(GECKODRIVER_HOME / "bin" / "geckodriver")),
    None,
    working_program,
    (_geckodriver_from_conda_forge, _geckodriver_from_mozilla),
)
WEBKIT_DRIVER = Program(("WebKitWebDriver",), "webkit2gtk-driver")
XVFB = Program(("Xvfb",), "xvfb")
PROGRAMS = (FIREFOX, GECKODRIVER, WEBKIT_DRIVER, XVFB)
