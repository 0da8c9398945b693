"""Compiles sources into a zip that Python can import from."""

import io
import json
import py_compile
from pathlib import Path
from zipfile import ZipFile


def run(request: str) -> bytes:
    job = json.loads(request)
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, source in job["sources"].items():
            archive.writestr(f"{path}c", bytecode(path, source, job["optimize"]))
    return buffer.getvalue()


def bytecode(path: str, source: str, optimize: int) -> bytes:
    Path("module.py").write_text(source, encoding="utf-8")
    py_compile.compile(
        "module.py",
        cfile="module.pyc",
        dfile=path,
        doraise=True,
        optimize=optimize,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    return Path("module.pyc").read_bytes()
