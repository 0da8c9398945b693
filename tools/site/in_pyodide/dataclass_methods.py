"""Imports the game, and returns the compiled code of each text that `dataclasses` ran meanwhile."""

import base64
import dataclasses
import importlib
import json
import marshal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any


def run(request: str) -> bytes:
    job = json.loads(request)
    Path("app.zip").write_bytes(base64.b64decode(job["app"]))
    sys.path.insert(0, "app.zip")
    compiled = {}

    def note(source: str, *scopes: dict[str, Any]) -> None:
        code = compile(source, "<string>", "exec")
        compiled[source] = marshal.dumps(code)
        exec(code, *scopes)

    vars(dataclasses)["exec"] = note
    for name in job["modules"]:
        with suppress(ModuleNotFoundError):  # it needs a library, so it is no part of the start
            importlib.import_module(name)
    return marshal.dumps(dict(sorted(compiled.items())))
