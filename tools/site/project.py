"""Where the build finds its inputs, and how it runs Node."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core"


class BuildError(Exception):
    """A fault in the build's inputs, in words that need no traceback."""


def run_node(script: Path, *arguments: str | Path, stdin: bytes = b"") -> bytes:
    result = subprocess.run(
        ["node", script, *arguments], input=stdin, capture_output=True, cwd=ROOT, check=False
    )
    if result.returncode:
        raise BuildError(f"{script.name} failed:\n{result.stderr.decode(errors='replace')}")
    return result.stdout
