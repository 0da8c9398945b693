"""The files of PyScript and Pyodide that the page fetches."""

import json
from pathlib import Path

from tools.site.project import PYODIDE, PYSCRIPT

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# The error plugin is fetched even when it is turned off.
PYSCRIPT_CHUNKS = ("core", "toml", "error")
# V8 then compiles a script as it arrives, on another thread, and not bit by bit on the page's.
COMPILE_HINT = b"//# allFunctionsCalledOnLoad\n"


def files() -> dict[str, bytes]:
    patterns = ["core.js", *(f"{chunk}-*.js" for chunk in PYSCRIPT_CHUNKS)]
    pyscript = [path for pattern in patterns for path in (PYSCRIPT / "dist").glob(pattern)]
    return {
        **{f"pyscript/{path.name}": _read(path) for path in pyscript},
        **{f"pyodide/{name}": _read(PYODIDE / name) for name in PYODIDE_FILES},
        "pyodide/pyodide-lock.json": lock_without_packages(),
    }


def _read(path: Path) -> bytes:
    return (b"" if path.suffix == ".wasm" else COMPILE_HINT) + path.read_bytes()


def lock_without_packages() -> bytes:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return json.dumps({"info": lock["info"], "packages": {}}).encode()
