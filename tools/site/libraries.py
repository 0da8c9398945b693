"""The site's `libraries/` folder, which game/browser/libraries.py fetches from on demand."""

import json

from game.decks.reading import ENCODINGS
from tools.site import bytecode, python
from tools.site.project import BuildError
from tools.site.wheels import PINS, pinned_wheels

INSTALLER = "micropip"
# Pyodide's half of installing a wheel, which imports inside its functions.
UNPACKER = "pyodide/_package_loader.py"
# Less the wrappers that nothing uses, which would bring in XML-RPC and a web server.
SOURCES = r"(?!defusedxml/(xmlrpc|sax|expat|minidom|pulldom)).*\.py"

# What the libraries reach with no import statement of their own.
LAZY_IMPORTS = (
    "_sysconfigdata__emscripten_wasm32-emscripten",  # sysconfig
    "encodings.shift_jis",  # segno, for text outside Latin-1
    "importlib.metadata._adapters",
    "importlib.readers",  # chardet, for its models
    "importlib.resources._adapters",
    *(f"encodings.{name}" for name in (*ENCODINGS, "cp037", "euc_kr")),  # chardet
)
# What a library uses if it is there, and must have here.
EXTRAS = {"openpyxl": ["defusedxml"]}


def files() -> dict[str, bytes]:
    wheels = {name: wheel for name, wheel in pinned_wheels().items() if name != INSTALLER}
    index = {name: sorted(_files_needed_by(name)) for name in wheels}
    return {
        "libraries/index.json": json.dumps(index).encode(),
        "libraries/support.zip": _support_zip(),
        **{f"libraries/{wheel.file_name}": wheel.content for wheel in wheels.values()},
    }


def _files_needed_by(name: str) -> set[str]:
    if not (wheel := pinned_wheels().get(name)):
        raise BuildError(f"a library needs {name}. Add it to {PINS.name}.")
    return {wheel.file_name}.union(*map(_files_needed_by, wheel.requires + EXTRAS.get(name, [])))


def _support_zip() -> bytes:
    """micropip, and the standard modules that only it and the libraries need, as bytecode."""
    wheels = pinned_wheels()
    sources = {path: text for w in wheels.values() for path, text in w.texts(SOURCES).items()}
    at_start = python.stdlib_at_start()
    sources[UNPACKER] = at_start[UNPACKER]
    needed = python.stdlib_sources({*python.modules_named_in(sources), *LAZY_IMPORTS})
    extra = {path: source for path, source in needed.items() if path not in at_start}
    return bytecode.zip_of(extra | wheels[INSTALLER].texts(SOURCES), optimize=2)
