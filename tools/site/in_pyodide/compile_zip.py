"""Compiles sources into a zip of bytecode."""

import ast
import io
import json
import marshal
from importlib.util import MAGIC_NUMBER, source_hash
from zipfile import ZipFile

UNCHECKED_HASH = (1).to_bytes(4, "little")  # the kind of .pyc, from PEP 552


def run(request: str) -> bytes:
    job = json.loads(request)
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, source in job["sources"].items():
            archive.writestr(f"{path}c", bytecode(path, source, job["optimize"]))
    return buffer.getvalue()


def bytecode(path: str, source: str, optimize: int) -> bytes:
    tree = ast.parse(source, path)
    if path.startswith("game/"):
        drop_signature_types(tree)
    code = compile(tree, path, "exec", optimize=optimize)
    return MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source.encode()) + marshal.dumps(code)


def drop_signature_types(tree: ast.AST) -> None:
    """Python makes a second function of each function's types, and the game never reads them."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
