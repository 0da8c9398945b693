"""Compiles Python for the browser, one cached file at a time, and packs it for import."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tools.site.pyodide_tasks import cache_path, run_uncached, write_atomically

TASK = "compile_zip"


def zip_of(sources: dict[str, str], *, optimize: int) -> bytes:
    return archive(compiled(sources, optimize), ZIP_DEFLATED)


def archive(files: dict[str, bytes], compression: int) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as opened:
        for path, content in files.items():
            # A bare ZipInfo has a fixed date, so the same files give the same zip.
            opened.writestr(ZipInfo(path), content, compression)
    return buffer.getvalue()


def compiled(sources: dict[str, str], optimize: int) -> dict[str, bytes]:
    places = {path: _place(path, source, optimize) for path, source in sources.items()}
    if missing := {path: sources[path] for path, place in places.items() if not place.exists()}:
        job = json.dumps({"sources": missing, "optimize": optimize}).encode()
        with ZipFile(BytesIO(run_uncached(TASK, job))) as fresh:
            for path in missing:
                write_atomically(places[path], fresh.read(f"{path}c"))
    return {f"{path}c": place.read_bytes() for path, place in places.items()}


def _place(path: str, source: str, optimize: int) -> Path:
    return cache_path(TASK, f"{path}\n{optimize}\n{source}".encode())
