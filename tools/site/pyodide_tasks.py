"""Runs the scripts in `in_pyodide/` on the very Python that the browser gets, and caches them."""

import hashlib
import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site.project import PYODIDE, ROOT, run_node

TASKS = Path(__file__).with_name("in_pyodide")
RUNNER = TASKS / "run.js"
CACHE = ROOT / ".cache" / "site"


def run_in_pyodide(task: str, request: object) -> bytes:
    stdin = json.dumps(request).encode()
    return kept(cache_path(task, stdin), lambda: run_uncached(task, stdin)).read_bytes()


def cached(kind: str, inputs: bytes, make: Callable[[], bytes]) -> bytes:
    return kept(CACHE / kind / hashlib.sha256(inputs).hexdigest(), make).read_bytes()


def run_uncached(task: str, request: bytes) -> bytes:
    return run_node(RUNNER, TASKS / f"{task}.py", _snapshot(), stdin=request)


def cache_path(task: str, request: bytes) -> Path:
    return CACHE / task / hashlib.sha256(_tools_digest(f"{task}.py") + request).hexdigest()


def _snapshot() -> Path:
    """Pyodide's memory just after it has started, which saves every later task that wait."""
    path = CACHE / f"snapshot-{_tools_digest('snapshot.js').hex()}"
    return kept(path, lambda: run_node(TASKS / "snapshot.js"))


def kept(path: Path, make: Callable[[], bytes]) -> Path:
    if not path.exists():
        write_atomically(path, make())
    return path


@cache
def _tools_digest(script: str) -> bytes:
    tools = (PYODIDE / "package.json", RUNNER, TASKS / "snapshot.js", TASKS / script)
    return hashlib.sha256(b"".join(path.read_bytes() for path in tools)).digest()


def write_atomically(path: Path, content: bytes) -> None:
    """A build that runs at the same time must never read half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        draft.write_bytes(content)
        draft.replace(path)
