"""Limits on the CPU time and the memory that a piece of work may take."""

import resource
import signal
import sys
from contextlib import contextmanager
from pathlib import Path

CAPS_MEMORY = sys.platform == "linux"  # others accept the limit and ignore it


class OutOfTime(BaseException):
    """Not an `Exception`, which a reader might take for damage and refuse politely."""


def _interrupt(*_):
    raise OutOfTime


@contextmanager
def capped(seconds, megabytes):
    """`megabytes` is on top of what the process already has. None lets it start a browser."""
    limits = resource.getrlimit(resource.RLIMIT_AS)
    handler = signal.signal(signal.SIGPROF, _interrupt)
    if megabytes and CAPS_MEMORY:
        used = int(Path("/proc/self/statm").read_bytes().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + megabytes * 2**20, limits[1]))
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
        resource.setrlimit(resource.RLIMIT_AS, limits)
