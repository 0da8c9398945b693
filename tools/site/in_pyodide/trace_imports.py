"""Imports the modules asked for, and lists all that Python has then loaded since it started."""

import importlib
import json
import sys


def run(request: str) -> bytes:
    for name in json.loads(request):
        importlib.import_module(name)
    return json.dumps(sorted(sys.modules)).encode()
