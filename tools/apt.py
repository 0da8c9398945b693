"""Installs a program that the tests need, where there is an apt to do it."""

import os
import shutil
import subprocess


def install_with_apt(package: str) -> bool:
    if not shutil.which("apt-get"):
        return False
    sudo = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet"]
    subprocess.run([*apt, "update"], check=False)
    return subprocess.run([*apt, "install", "--yes", package], check=False).returncode == 0
