"""Building the site from a copy of the sources, which a test may edit first."""

import os
import shutil
import subprocess
import sys

from tools.site.project import ROOT

FOLDERS = ("game", "locales", "styles", "tools")
FILES = ("*.html", "*.json", "*.toml", "README.md")
SHARED = ("node_modules", ".cache")


def copy_project(copy):
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in (path for pattern in FILES for path in ROOT.glob(pattern)):
        shutil.copy2(file, copy)
    # A lock file that looks new makes the wheel's hook run `npm ci`, emptying the linked folder.
    os.utime(copy / "package-lock.json", (0, 0))
    for folder in SHARED:
        (copy / folder).symlink_to(ROOT / folder)
    return copy


def python(*arguments, cwd):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)


def build(project, out="_site"):
    result = python("-m", "tools.site", out, cwd=project)
    assert result.returncode == 0, result.stderr
    return project / out
