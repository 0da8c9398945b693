import json
import shutil
import struct
from hashlib import sha256
from zipfile import ZipFile

import pytest

from tests.building import build, copy_project, python

pytestmark = pytest.mark.build


@pytest.fixture
def project(tmp_path, built_site):
    """Asking for `built_site` warms the cache."""
    return copy_project(tmp_path / "project")


def build_error(project, out="_site"):
    result = python("-m", "tools.site", out, cwd=project)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr


def digests(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): sha256(path.read_bytes()).hexdigest() for path in files}


def names_in(archive):
    with ZipFile(archive) as opened:
        return set(opened.namelist())


def test_a_build_from_nothing_gives_the_same_bytes_and_drops_stale_files(project, built_site):
    (project / ".cache").unlink()
    shutil.copytree(built_site, project / "_site")
    (project / "_site/stale.js").touch()
    assert digests(build(project)) == digests(built_site)


def test_the_game_ships_as_bytecode_without_the_command_line(built_site):
    names = names_in(built_site / "app.zip")
    assert "game/main.pyc" in names
    assert not names & {"game/main.py", "game/cli.pyc", "game/server.pyc"}


def test_the_standard_library_follows_the_imports_of_the_game(project, built_site):
    wanted = {"wave.pyc", "xml/dom/minidom.pyc", "xml/dom/domreg.pyc"}
    assert not wanted & names_in(built_site / "pyodide/python_stdlib.zip")
    (project / "game/ui/new.py").write_text("import wave\ndef f():\n from xml.dom import minidom")
    assert wanted <= names_in(build(project) / "pyodide/python_stdlib.zip")


def test_an_unknown_picture_stops_the_build_and_keeps_the_last_one(project, built_site):
    shutil.copytree(built_site, project / "_site")
    cards = json.loads((project / "cards.json").read_bytes())
    cards["boxes"]["green"]["excuses"][0]["icon"] = "no-such-picture"
    (project / "cards.json").write_text(json.dumps(cards))
    assert "no icon named no-such-picture" in build_error(project)
    assert digests(project / "_site") == digests(built_site)


@pytest.mark.parametrize("file", ["game/ui/broken.py", "styles/core/loading.css"])
def test_a_syntax_error_stops_the_build_and_names_the_file(project, file):
    (project / file).write_text("a { color: red; ((")
    assert file in build_error(project)


def test_the_build_does_not_replace_a_folder_of_other_things(project):
    assert "other than an earlier build" in build_error(project, "styles")
    assert (project / "styles/main.css").exists()


def test_the_manifest_has_icons_of_the_sizes_that_it_claims(built_site):
    icons = json.loads((built_site / "manifest.webmanifest").read_bytes())["icons"]
    claims = {icon["src"]: icon["sizes"] for icon in icons} | {"app-icons/apple-180.png": "180x180"}
    for path, size in claims.items():
        mark, width, height = struct.unpack(">4s12xII", (built_site / path).read_bytes()[:24])
        assert (mark, f"{width}x{height}") == (b"\x89PNG", size)
    assert ("maskable", "512x512") in {(icon["purpose"], icon["sizes"]) for icon in icons}


def test_the_licences_cover_the_runtime_the_fonts_and_the_pictures(built_site):
    notices = (built_site / "licenses.txt").read_text(encoding="utf-8")
    for phrase in (
        "Apache License",
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "SIL OPEN FONT LICENSE",
        "Attribution 3.0",
        "idiomorph",
        "polyscript",
        "qr-scanner",
        "xz-decompress",
    ):
        assert phrase in notices


def test_the_wheel_carries_the_site(project, built_site, tmp_path):
    wheel = python("-m", "hatchling", "build", "--target", "wheel", cwd=project)
    assert wheel.returncode == 0, wheel.stderr
    installed = tmp_path / "installed"
    shutil.unpack_archive(next(project.glob("dist/*.whl")), installed, "zip")
    shutil.rmtree(project)

    export = python("-m", "game.cli", "export", "www", cwd=installed)
    assert export.returncode == 0, export.stderr
    assert digests(installed / "www") == digests(built_site)
    entry_points = next(installed.glob("*.dist-info/entry_points.txt")).read_text()
    assert "darkness = game.cli:main" in entry_points
