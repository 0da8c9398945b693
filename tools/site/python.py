"""The game and the part of the standard library that it needs, each as a zip of bytecode.

Compiling in the browser is most of a stock Pyodide's start-up time. The zips are not
compressed, since each is packed as a whole for the journey.
"""

import ast
import base64
import json
from collections.abc import Iterator
from functools import cache
from zipfile import ZIP_STORED, ZipFile

from game.browser.quick_start import METHODS_FILE
from game.locales import INDEX
from game.session.word_filter import RUDE_WORDS_FILE
from tools.site import bytecode
from tools.site.project import PYODIDE, PYSCRIPT, ROOT, BuildError
from tools.site.pyodide_tasks import cache_path, kept, run_in_pyodide, run_uncached
from tools.site.rude_words import rude_words
from tools.site.wheels import STEMMER, read_wheel

SITECUSTOMIZE = "game/browser/sitecustomize.py"
NOT_IN_THE_APP = ("game/cli.py", "game/server.py", "game/locales/compiling.py", SITECUSTOMIZE)
LANGUAGE_INDEX = "game/locales/compiled/index.json"
METHODS_TASK = "dataclass_methods"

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
    "struct",  # gettext
    "traceback",
)


def app_zip() -> bytes:
    code = bytecode.compiled(app_sources() | stemmer_sources(), optimize=2)
    code[LANGUAGE_INDEX] = (ROOT / LANGUAGE_INDEX).read_bytes()
    code[RUDE_WORDS_FILE] = "\n".join(rude_words()).encode()
    return bytecode.archive(code | {METHODS_FILE: dataclass_methods(code)}, ZIP_STORED)


def stemmer_sources() -> dict[str, str]:
    """Only our languages'. The package's own first module would import all thirty."""
    names = "|".join(f"{language['ears.stemmer']}_stemmer" for language in INDEX.values())
    modules = read_wheel(STEMMER).texts(rf"snowballstemmer/(among|basestemmer|{names})\.py")
    return modules | {"snowballstemmer/__init__.py": ""}


def dataclass_methods(code: dict[str, bytes]) -> bytes:
    """For game/browser/quick_start.py. Only the modules that hold a dataclass decide it."""
    holders = {path: text for path, text in app_sources().items() if "@dataclass" in text}
    modules = [path.removesuffix(".py").replace("/", ".") for path in holders]

    def collect() -> bytes:
        app = base64.b64encode(bytecode.archive(code, ZIP_STORED)).decode()
        return run_uncached(METHODS_TASK, json.dumps({"app": app, "modules": modules}).encode())

    place = cache_path(METHODS_TASK, json.dumps(holders).encode())
    return kept(place, collect).read_bytes()


def stdlib_zip() -> bytes:
    customize = {"sitecustomize.py": (ROOT / SITECUSTOMIZE).read_text(encoding="utf-8")}
    sources = stdlib_at_start() | pyscript_sources() | customize
    return bytecode.archive(bytecode.compiled(sources, optimize=2), ZIP_STORED)


def pyscript_sources() -> dict[str, str]:
    folder = PYSCRIPT / "src" / "stdlib"
    paths = sorted(folder.rglob("*.py"))
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in paths}


@cache
def stdlib_at_start() -> dict[str, str]:
    """What the game and PyScript's own Python need."""
    sources = app_sources() | pyscript_sources()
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
        if path not in NOT_IN_THE_APP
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
