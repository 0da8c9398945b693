"""Shipped in the standard library's zip, where Python runs it before Pyodide's own imports."""

import sys
from zipimport import zipimporter


class _BytecodeImporter(zipimporter):
    def get_filename(self, fullname: str) -> str:
        """The base class loads the whole module to learn this, and then loads it again."""
        name = fullname.rpartition(".")[2]
        file = f"{name}/__init__.pyc" if self.is_package(fullname) else f"{name}.pyc"
        return f"{self.archive}/{self.prefix}{file}"


sys.path_hooks[sys.path_hooks.index(zipimporter)] = _BytecodeImporter
sys.path_importer_cache.clear()
