"""The `darkness` command as pip installs it from a source archive, far from the checkout."""

import json
import shutil
import subprocess
from http.client import HTTPConnection
from importlib.metadata import Distribution, distribution
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from packaging.requirements import Requirement

from game.decks.reading import read
from game.decks.writing import to_json
from tests.building import SHARED, python
from tests.decks.reading import CARDS, HEADER, table, workbook
from tests.decks.test_wikitext import PAGE
from tools import wheel_hook
from tools.site.project import ROOT

pytestmark = pytest.mark.build


def succeed(*arguments, cwd):
    result = python(*arguments, cwd=cwd)
    assert result.returncode == 0, result.stdout + result.stderr


def unpacked_sdist(folder):
    succeed("-m", "hatchling", "build", "--target=sdist", f"--directory={folder}", cwd=ROOT)
    [archive] = folder.glob("*.tar.gz")
    shutil.unpack_archive(archive, folder, filter="data")
    source = folder / archive.name.removesuffix(".tar.gz")
    for name in SHARED:
        # This fails if the archive has swallowed the folder.
        (source / name).symlink_to(ROOT / name)
    return source


def lend_dependencies(package, site_packages):
    """What pip would download, taken from this environment, and nothing that is not declared."""
    for needed in map(Requirement, package.requires or ()):
        if not needed.marker or needed.marker.evaluate():
            lent = distribution(needed.name)
            for name in {file.parts[0] for file in lent.files} - {".."}:
                (site_packages / name).symlink_to(lent.locate_file(name))
            lend_dependencies(lent, site_packages)


@pytest.fixture(scope="module")
def darkness(built_site, tmp_path_factory):
    """Starts the command, with no Node on the PATH. Asking for `built_site` warms the cache."""
    home = tmp_path_factory.mktemp("package")
    source = unpacked_sdist(home / "source")
    offline = ("--no-index", "--no-deps", "--disable-pip-version-check")
    succeed("-m", "pip", "wheel", *offline, "--no-build-isolation", source, cwd=home)
    shutil.rmtree(home / "source")
    succeed("-m", "venv", "--without-pip", "venv", cwd=home)
    succeed("-m", "pip", "--python=venv", "install", *offline, *home.glob("*.whl"), cwd=home)
    [about] = home.glob("venv/lib/*/site-packages/*.dist-info")
    lend_dependencies(Distribution.at(about), about.parent)

    def start(*arguments):
        command = [home / "venv/bin/darkness", *arguments]
        return subprocess.Popen(command, cwd=home, env={"PATH": ""}, stdout=subprocess.PIPE)

    return start


def download(url, path):
    connection = HTTPConnection(urlsplit(url).netloc)
    connection.request("GET", f"/{path}")
    with connection.getresponse() as response:
        return response.read()


def assert_it_serves(darkness, site):
    with darkness("serve", "--no-open", "--port=0") as server:
        try:
            url = server.stdout.readline().decode().split()[2]
            icons = sorted(site.glob("embed/*.svg"))  # thousands, and all alike
            for file in set(filter(Path.is_file, site.rglob("*"))).difference(icons[1:]):
                assert download(url, file.relative_to(site).as_posix()) == file.read_bytes(), file
        finally:
            server.terminate()


def assert_it_reads(darkness, file, content):
    file.write_bytes(content)
    with darkness("deck", file) as command:
        printed = command.stdout.read().decode()
    assert (command.returncode, printed) == (0, to_json(read(content, file.name).deck))


# One test, so that parallel runs build the package once.
def test_the_installed_command_serves_the_whole_site_and_reads_decks(
    darkness, built_site, tmp_path
):
    assert_it_serves(darkness, built_site)
    assert_it_reads(darkness, tmp_path / "deck.csv", table([HEADER, *CARDS]).encode())
    assert_it_reads(darkness, tmp_path / "deck.xlsx", workbook(Sheet=[HEADER, *CARDS]))
    assert_it_reads(darkness, tmp_path / "deck.wiki", PAGE.encode())


@pytest.mark.parametrize(
    ("installed", "runs"), [("1.0.0", []), ("0.9.0", [["ci"]]), (None, [["ci"]])]
)
def test_npm_is_run_only_if_the_locked_versions_are_not_installed(
    tmp_path, monkeypatch, installed, runs
):
    def write_lock(path, version, **others):
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps({"packages": {"dice": {"version": version}, **others}}))

    if installed:
        write_lock(tmp_path / "node_modules/.package-lock.json", installed)
    write_lock(tmp_path / "package-lock.json", "1.0.0", macos={"version": "2", "optional": True})
    ran = []
    monkeypatch.setattr(wheel_hook, "run", lambda command, _: ran.append(command[1:]))
    wheel_hook.install_npm_packages(tmp_path)
    assert ran == runs
