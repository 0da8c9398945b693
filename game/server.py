"""Finds the built site and serves it to this computer."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any

PACKAGE = Path(__file__).resolve().parent


def is_site(folder: Path) -> bool:
    return (folder / "app.zip").is_file() and (folder / "pyscript.toml").is_file()


def find_site() -> Path | None:
    """The site inside the installed package, or else the one that a checkout has built."""
    return next(filter(is_site, (PACKAGE / "_site", PACKAGE.parent / "_site")), None)


class SiteHandler(SimpleHTTPRequestHandler):
    # Browsers insist on these types, and the system's own table may lack them or be wrong.
    extensions_map = {  # noqa: RUF012 (the base class declares it so)
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        # Otherwise a browser may mix files from before and after a rebuild.
        self.send_header("Cache-Control", "no-cache")
        # As GitHub Pages does. To a sandboxed frame, even the game's own files are foreign.
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *_: object, **__: object) -> None:
        """Keep the terminal quiet."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # The page asks for many files at once.

    def __init__(self, folder: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), partial(SiteHandler, directory=folder))

    def server_bind(self) -> None:
        # The base class also looks up this computer's name, which can take half a minute on a Mac.
        TCPServer.server_bind(self)
        self.server_name, self.server_port = self.socket.getsockname()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A tab that closes during a download is no fault.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
