"""Puts the parts of the site together."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from game.bots.word_table import FOLDER
from game.locales import LOADED
from game.server import is_site
from game.session.rooms.services import Services
from tools.site import (
    deck_files,
    embed,
    first_screens,
    icons,
    libraries,
    licenses,
    loading,
    manifest,
    preview,
    python,
    release,
    runtime,
    services,
)
from tools.site.project import ROOT, BuildError, run_node

PUBLIC_SERVICES = Services()


def build_site(out: Path, defaults: Services = PUBLIC_SERVICES, url: str = "") -> None:
    """Replace `out` with the site. A build that fails leaves the last one in place."""
    out = out.resolve()
    if out.exists() and not is_site(out) and (out.is_file() or any(out.iterdir())):
        raise BuildError(f"{out} holds something other than an earlier build.")
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out.parent, prefix=".building-") as scratch:
        staged = Path(scratch, "new")
        write_site(staged, defaults, url)
        if out.exists():
            out.rename(Path(scratch, "old"))
        shutil.move(staged, out)


def write_site(site: Path, defaults: Services, url: str) -> None:
    cards = (ROOT / "cards.json").read_text(encoding="utf-8")
    files = {
        "cards.json": cards.encode(),
        "services.json": services.as_json(defaults),
        "icons.svg": icons.sprite(icons.names_in_use(json.loads(cards))).encode(),
        "favicon.svg": icons.favicon().encode(),
        "licenses.txt": licenses.notices().encode(),
        "pyodide/python_stdlib.zip": python.stdlib_zip(),
        "app.zip": python.app_zip(),
        **{f"locales/{code}.mo.z": words for code, words in LOADED.items()},
        **{f"{release.ON_DEMAND}{path.name}": path.read_bytes() for path in FOLDER.glob("*.words")},
        **bundles(),
        **runtime.files(),
        **manifest.files(),
        **preview.files(),
        **libraries.files(),
        **deck_files.files(),
        **embed.files(),
    }
    files["main.css"] += loading.styles().encode()
    interpreter = release.pinned_url("interpreter.js", files["interpreter.js"])
    settings = (ROOT / "pyscript.toml").read_text(encoding="utf-8")
    files["pyscript.toml"] = settings.replace("interpreter.js", interpreter).encode()
    page = first_screens.fill(preview.fill(loading.worded_page("index.html"), url), cards)
    worker = files.pop("sw.js")
    for name, content in (files | release.seal(files, page, worker)).items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(content)


def bundles() -> dict[str, bytes]:
    with TemporaryDirectory() as folder:
        run_node(Path(__file__).with_name("bundle.js"), folder)
        paths = (path for path in Path(folder).rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
