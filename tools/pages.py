"""A local stand-in for GitHub Pages, behind a line of a chosen speed.

The line is slowed here rather than in the browser, where a service worker would escape it.
"""

import gzip
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path
from threading import Lock, Thread
from urllib.parse import urlsplit

from game.server import SiteHandler

SUB_PATH = "/some-project/"
ALREADY_COMPRESSED = (".png", ".whl", ".woff2", ".xz", ".zip")
CHUNK_BYTES = 16_384


class Pages(ThreadingHTTPServer):
    """Set `folder` to deploy another site, and `is_cut` to break off chosen downloads half-way."""

    request_queue_size = 64

    def __init__(self, folder: Path, bits_a_second: float) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.is_cut: Callable[[str], bool] = lambda path: False
        self.asked: list[str] = []
        self.sent: list[tuple[float, int]] = []  # when, and how many bytes
        self._bits_a_second = bits_a_second
        self._line = Lock()
        self._free_at = 0.0

    def wait_for_line(self, size: int) -> None:
        with self._line:
            # A thread that wakes a little late must not leave the line idle.
            start = max(self._free_at, time.time() - 0.02)
            done = self._free_at = start + 8 * size / self._bits_a_second
            self.sent.append((done, size))
        time.sleep(max(0, done - time.time()))

    def handle_error(self, *_: object, **__: object) -> None:
        """A tab that closes during a download is no fault."""


class _Handler(BaseHTTPRequestHandler):
    server: Pages

    def do_GET(self) -> None:
        path = urlsplit(self.path).path.removeprefix(SUB_PATH) or "index.html"
        file = (self.server.folder / path).resolve()
        self.server.asked.append(path)
        if not (file.is_relative_to(self.server.folder.resolve()) and file.is_file()):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        body = self._begin(file)
        body = body[: len(body) // 2] if self.server.is_cut(path) else body
        for start in range(0, len(body), CHUNK_BYTES):
            chunk = body[start : start + CHUNK_BYTES]
            self.server.wait_for_line(len(chunk))
            self.wfile.write(chunk)

    def _begin(self, file: Path) -> bytes:
        body = body_of(file)
        kind = SiteHandler.extensions_map.get(file.suffix) or guess_type(file)[0]
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("Access-Control-Allow-Origin", "*")
        if file.suffix not in ALREADY_COMPRESSED:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return body

    def log_message(self, *_: object, **__: object) -> None:
        """Keep the terminal quiet."""


@cache
def body_of(file: Path) -> bytes:
    content = file.read_bytes()
    return content if file.suffix in ALREADY_COMPRESSED else gzip.compress(content, 6)


@contextmanager
def serve_as_pages(folder: Path, bits_a_second: float = float("inf")) -> Iterator[Pages]:
    with Pages(folder, bits_a_second) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
