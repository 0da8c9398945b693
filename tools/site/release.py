"""Makes a set of files into one release: listed by digest, packed for the first visit."""

import base64
import gzip
import hashlib
import json
import lzma
from collections.abc import Mapping
from urllib.parse import quote

from game.ui.core.languages import LANGUAGES
from tools.site.pyodide_tasks import cached

Files = Mapping[str, bytes]

# The large files that Python needs to start, in the order in which it needs them. GitHub Pages
# offers only gzip, which would be a third larger.
PACKED = (
    "pyodide/pyodide.asm.wasm",
    "pyodide/python_stdlib.zip",
    "app.zip",
    "cards.json",
    "icons.svg",
)
EARLY_SCRIPTS = ("pyodide/", "pyscript/", "interpreter.js", "signatures.js")
# Only frames on other sites and chat apps show these, and none of those works offline.
ONLINE_ONLY = ("embed/", "preview.png")
# Kept for offline play only once a page has asked for them.
ON_DEMAND = "tables/"
# The pages' decoder knows only this check, and keeps a dictionary of this size in memory.
XZ_CHECK = lzma.CHECK_CRC32
XZ_FILTER = {"id": lzma.FILTER_LZMA2, "nice_len": 273, "dict_size": 4 << 20, "lc": 4, "pb": 0}


def seal(files: Files, page: str, worker: bytes) -> dict[str, bytes]:
    """Returns the rest of the site: the packed files, and the page and worker that list it all."""
    packs = {path: _packed(files[path]) for path in PACKED}
    digests = {
        path: digest(files[path]) for path in sorted(files) if not path.startswith(ONLINE_ONLY)
    }
    release = {
        "id": hashlib.sha256(json.dumps([digests, page]).encode() + worker).hexdigest()[:12],
        "languages": list(LANGUAGES),
        "files": digests,
        "packed": {path: {"url": _url(pack), "size": len(pack)} for path, pack in packs.items()},
        "scripts": {path: _sent_size(files[path]) for path in digests if _is_early_script(path)},
    }
    index = _pinned_page(page, files).replace("{{release}}", _compact(release)).encode()
    for_worker = release | {
        "files": {"index.html": digest(index), **digests},
        "onDemand": ON_DEMAND,
    }
    return {
        **{_url(pack): pack for pack in packs.values()},
        "index.html": index,
        "sw.js": f"const RELEASE = {_compact(for_worker)};\n".encode() + worker,
    }


def digest(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def pinned_url(path: str, content: bytes) -> str:
    """As game/browser/js/caches.js writes it."""
    return f"{path}?v={quote(digest(content)[:12], safe='')}"


def _pinned_page(page: str, files: Files) -> str:
    for path in ("main.css", "boot.js"):
        check = f'integrity="sha256-{digest(files[path])}" crossorigin'
        page = page.replace(f'"{path}"', f'"{pinned_url(path, files[path])}" {check}')
    return page


def _is_early_script(path: str) -> bool:
    # PyScript starts at once when core.js arrives, so the page chooses its moment for that one.
    is_script = path.endswith((".js", ".mjs")) and path != "pyscript/core.js"
    return is_script and path.startswith(EARLY_SCRIPTS)


def _packed(content: bytes) -> bytes:
    def pack() -> bytes:
        return lzma.compress(content, check=XZ_CHECK, filters=[XZ_FILTER])

    return cached("xz", str(XZ_FILTER).encode() + content, pack)


def _url(pack: bytes) -> str:
    return f"packed/{hashlib.sha256(pack).hexdigest()[:16]}.xz"


def _sent_size(script: bytes) -> int:
    return len(gzip.compress(script, compresslevel=6))


def _compact(document: object) -> str:
    return json.dumps(document, separators=(",", ":"))
