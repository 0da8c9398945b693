"""The files of PyScript and Pyodide that the page fetches."""

import json
from pathlib import Path

from tools.site.project import PYODIDE, PYSCRIPT, BuildError

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# The error plugin is fetched even when it is turned off.
PYSCRIPT_CHUNKS = ("core", "toml", "error")
# V8 then compiles a script as it arrives, on another thread, and not bit by bit on the page's.
COMPILE_HINT = b"//# allFunctionsCalledOnLoad\n"
# An iPad says that it is a Mac, and a worker has nothing else to tell by, so Macs count too.
ON_APPLE = "/iPhone|iPad|iPod|Mac/.test(navigator.userAgent+navigator.platform)"
# Pyodide's two wasm-gc modules, the call trampoline and the error marker, can kill the tab on
# iOS 18. These lines make them. Each has a fallback in JavaScript, taken on an early return.
WASM_GC = {
    "pyodide.asm.mjs": ("trampolineModule=getWasmTrampolineModule()", "return 0"),
    "pyodide.mjs": ("let e=await WebAssembly.compile(G)", "return"),
}


def files() -> dict[str, bytes]:
    patterns = ["core.js", *(f"{chunk}-*.js" for chunk in PYSCRIPT_CHUNKS)]
    pyscript = [path for pattern in patterns for path in (PYSCRIPT / "dist").glob(pattern)]
    return {
        **{f"pyscript/{path.name}": _read(path) for path in pyscript},
        **{f"pyodide/{name}": _read(PYODIDE / name) for name in PYODIDE_FILES},
        "pyodide/pyodide-lock.json": lock_without_packages(),
    }


def _read(path: Path) -> bytes:
    content = path.read_bytes()
    if path.name in WASM_GC:
        content = without_wasm_gc_on_apple(path.name, content.decode()).encode()
    return (b"" if path.suffix == ".wasm" else COMPILE_HINT) + content


def without_wasm_gc_on_apple(name: str, script: str) -> str:
    line, way_out = WASM_GC[name]
    if script.count(line) != 1:
        raise BuildError(f"{name} has changed. Update WASM_GC in tools/site/runtime.py.")
    return script.replace(line, f"if({ON_APPLE}){way_out};{line}")


def lock_without_packages() -> bytes:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return json.dumps({"info": lock["info"], "packages": {}}).encode()
