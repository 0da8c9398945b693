"""Runs the scripts in `in_pyodide/` on the very Python that the browser gets, and caches them."""

import hashlib
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site.project import PYODIDE, ROOT, run_node

TASKS = Path(__file__).with_name("in_pyodide")
CACHE = ROOT / ".cache" / "site"


def run_in_pyodide(task: str, request: object) -> bytes:
    runner, script = TASKS / "run.js", TASKS / f"{task}.py"
    stdin = json.dumps(request).encode()
    inputs = (path.read_bytes() for path in (PYODIDE / "package.json", runner, script))
    cached = CACHE / f"{task}-{hashlib.sha256(b''.join([*inputs, stdin])).hexdigest()}"
    if not cached.exists():
        write_atomically(cached, run_node(runner, script, stdin=stdin))
    return cached.read_bytes()


def write_atomically(path: Path, content: bytes) -> None:
    """A build that runs at the same time must never read half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        draft.write_bytes(content)
        draft.replace(path)
