"""Installs a program that the tests need, where there is an apt to do it."""

import os
import shutil
import subprocess


def install_with_apt(*packages: str) -> bool:
    if not shutil.which("apt-get"):
        return False
    apt = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet")
    run_as_root(*apt, "update")
    return run_as_root(*apt, "install", "--yes", *packages)


def run_as_root(*command: str) -> bool:
    sudo = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
    return subprocess.run([*sudo, *command], check=False).returncode == 0
