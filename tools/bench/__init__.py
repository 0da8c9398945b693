"""Measurements: `make bench`. Each is a module with `measure(bench)`, named in `__main__.py`."""
