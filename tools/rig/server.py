"""A server of the rig, in a process of its own so that a test can take it away."""

import signal
import socket
import subprocess
import time
from typing import Self

from tools.rig.namespace import require_inside
from tools.site.project import ROOT

START_SECONDS = 60


class Server:
    needs_namespace = True

    def __init__(self, host: str) -> None:
        if self.needs_namespace:
            require_inside()
        self.host = host
        with socket.create_server((host, 0)) as spare:
            self.port: int = spare.getsockname()[1]
        self._process: subprocess.Popen[bytes] | None = None

    def command(self) -> list[str]:
        raise NotImplementedError

    def start(self) -> None:
        """Returns once it listens. After `stop`, it comes back on the same port."""
        self._process = subprocess.Popen(self.command(), cwd=ROOT, stdout=subprocess.DEVNULL)
        deadline = time.monotonic() + START_SECONDS
        while not self._is_listening():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"This did not start: {' '.join(self.command())}")
            time.sleep(0.02)

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

    def freeze(self) -> None:
        """Leave its sockets open, with nothing behind them."""
        if self._process:
            self._process.send_signal(signal.SIGSTOP)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((self.host, self.port)) == 0
