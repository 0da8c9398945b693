"""The game and the part of the standard library that it needs, each as a zip of bytecode.

Compiling in the browser is most of a stock Pyodide's start-up time. The zips are not
compressed, since each is packed as a whole for the journey.
"""

import ast
import json
from collections.abc import Iterator
from functools import cache
from zipfile import ZIP_STORED, ZipFile

from tools.site import bytecode
from tools.site.project import PYODIDE, PYSCRIPT, ROOT, BuildError
from tools.site.pyodide_tasks import run_in_pyodide

NOT_FOR_THE_BROWSER = ("game/cli.py", "game/server.py")

# What the standard library imports only inside functions, where importing it does not show.
LAZY_IMPORTS = (
    "_ast_unparse",  # annotations that refer ahead
    "encodings.ascii",
    "encodings.cp437",  # zipimport
    "encodings.latin_1",
    "encodings.utf_8_sig",  # json.loads, tokenize
    "encodings.unicode_escape",
    "difflib",  # traceback's suggestions
    "hashlib",  # random.seed
    "heapq",  # Counter.most_common
    "traceback",
)


def app_zip() -> bytes:
    return bytecode.zip_of(app_sources(), optimize=0, compression=ZIP_STORED)


def stdlib_zip() -> bytes:
    return bytecode.zip_of(stdlib_at_start(), optimize=2, compression=ZIP_STORED)


@cache
def stdlib_at_start() -> dict[str, str]:
    """What the game and PyScript's own Python need."""
    pyscript = (PYSCRIPT / "src" / "stdlib").rglob("*.py")
    sources = app_sources() | {str(path): path.read_text(encoding="utf-8") for path in pyscript}
    return stdlib_sources({*modules_named_in(sources), *LAZY_IMPORTS})


def stdlib_sources(modules: set[str]) -> dict[str, str]:
    """The standard modules among these, and all that importing them loads."""
    with ZipFile(PYODIDE / "python_stdlib.zip") as stdlib:
        available = set(stdlib.namelist())
        wanted = [name for name in sorted(modules) if files_for(name) & available]
        loaded = json.loads(run_in_pyodide("trace_imports", wanted))
        paths = sorted(path for name in loaded for path in files_for(name) & available)
        return {path: stdlib.read(path).decode() for path in paths}


def app_sources() -> dict[str, str]:
    paths = sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("game/**/*.py"))
    return {
        path: (ROOT / path).read_text(encoding="utf-8")
        for path in paths
        if path not in NOT_FOR_THE_BROWSER
    }


def modules_named_in(sources: dict[str, str]) -> set[str]:
    """Every module that these import, even inside a function."""
    names = {name for path, source in sources.items() for name in imported_names(path, source)}
    # `os.path` has no file of its own, so `os` must be asked for too.
    return {*names, *(name.partition(".")[0] for name in names)}


def imported_names(path: str, source: str) -> Iterator[str]:
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from error
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def files_for(module: str) -> set[str]:
    stem = module.replace(".", "/")
    return {f"{stem}.py", f"{stem}/__init__.py"}
