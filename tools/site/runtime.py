"""The files of PyScript and Pyodide that the page fetches."""

import json

from tools.site.project import PYODIDE, PYSCRIPT

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# The error plugin is fetched even when it is turned off.
PYSCRIPT_CHUNKS = ("core", "toml", "error")


def files() -> dict[str, bytes]:
    patterns = ["core.js", *(f"{chunk}-*.js" for chunk in PYSCRIPT_CHUNKS)]
    pyscript = [path for pattern in patterns for path in (PYSCRIPT / "dist").glob(pattern)]
    return {
        **{f"pyscript/{path.name}": path.read_bytes() for path in pyscript},
        **{f"pyodide/{name}": (PYODIDE / name).read_bytes() for name in PYODIDE_FILES},
        "pyodide/pyodide-lock.json": lock_without_packages(),
    }


def lock_without_packages() -> bytes:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return json.dumps({"info": lock["info"], "packages": {}}).encode()
