"""Finds a Chromium for the browser tests. `python -m tools.chromium` installs one if need be."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

from playwright.sync_api import Playwright, sync_playwright

from tools.apt import install_with_apt

SETTING = "DARKNESS_CHROMIUM"
COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
DOWNLOAD_SECONDS = 600
QUIET_CHROMIUM = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    # Nothing but loopback resolves; WebRTC needs its own .local names.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE *.local",
]


def find_chromium(playwright: Playwright) -> str | None:
    if chosen := os.environ.get(SETTING):
        return working_program(chosen)
    candidates = (*COMMANDS, playwright.chromium.executable_path)
    return next(filter(None, map(working_program, candidates)), None)


def working_program(name: str) -> str | None:
    """A program can exist and not run: Ubuntu's stub for a snap, or one without its libraries."""
    path = shutil.which(name)
    # On Windows, Chrome answers --version by opening a window.
    if path is None or os.name == "nt":
        return path
    check = subprocess.run([path, "--version"], capture_output=True, check=False)
    return None if check.returncode else path


def download_with_playwright() -> None:
    # A network that drops the connection must not hold up the next route for minutes.
    environment = {"PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT": "10000", **os.environ}
    command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    with suppress(subprocess.TimeoutExpired):
        subprocess.run(command, env=environment, timeout=DOWNLOAD_SECONDS, check=False)


def ensure_chromium(playwright: Playwright) -> str:
    found = find_chromium(playwright)
    if not found and os.environ.get(SETTING):
        sys.exit(f"{SETTING} is {os.environ[SETTING]}, which does not run.")
    for install in (download_with_playwright, lambda: install_with_apt("chromium")):
        if not found:
            install()
            found = find_chromium(playwright)
    return found or sys.exit(f"Install Chromium or Chrome, or set {SETTING} to its path.")


if __name__ == "__main__":
    with sync_playwright() as driver:
        print(f"Testing with {ensure_chromium(driver)}")
