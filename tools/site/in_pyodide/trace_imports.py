"""Imports the modules asked for, and lists all that Python has then loaded since it started."""

import importlib
import json
import sys


def run(request: str) -> bytes:
    for name in json.loads(request):
        importlib.import_module(name)
    # A frozen module is inside the interpreter, which never looks for its file.
    origins = {name: getattr(it.__spec__, "origin", "") for name, it in sys.modules.items()}
    return json.dumps(sorted(name for name in origins if origins[name] != "frozen")).encode()
