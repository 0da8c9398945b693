"""Puts the parts of the site together."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from game.server import is_site
from game.session.rooms.services import Services
from tools.site import deck_files, embed, icons, libraries, licenses, python, runtime, services
from tools.site.project import NODE_MODULES, ROOT, BuildError, run_node

COPIED_AS_IS = ("index.html", "pyscript.toml", "cards.json")
PUBLIC_SERVICES = Services()


def build_site(out: Path, defaults: Services = PUBLIC_SERVICES) -> None:
    """Replace `out` with the site. A build that fails leaves the last one in place."""
    out = out.resolve()
    if not NODE_MODULES.is_dir():
        raise BuildError("the npm packages are missing. Run `npm ci`.")
    if out.exists() and not is_site(out) and (out.is_file() or any(out.iterdir())):
        raise BuildError(f"{out} holds something other than an earlier build.")
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out.parent, prefix=".building-") as scratch:
        staged = Path(scratch, "new")
        write_site(staged, defaults)
        if out.exists():
            out.rename(Path(scratch, "old"))
        shutil.move(staged, out)


def write_site(site: Path, defaults: Services) -> None:
    cards = json.loads((ROOT / "cards.json").read_bytes())
    files = {
        **{name: (ROOT / name).read_bytes() for name in COPIED_AS_IS},
        "services.json": services.as_json(defaults),
        "icons.svg": icons.sprite(icons.names_in_use(cards)).encode(),
        "favicon.svg": icons.favicon().encode(),
        "licenses.txt": licenses.notices().encode(),
        "pyodide/python_stdlib.zip": python.stdlib_zip(),
        "app.zip": python.app_zip(),
        **runtime.files(),
        **libraries.files(),
        **deck_files.files(),
        **embed.files(),
    }
    for name, content in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(content)
    run_node(Path(__file__).with_name("bundle.js"), site)
