"""Pages that run only network.js, which start far sooner than the game does."""

import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any, Self

from playwright.sync_api import Page

from game.server import SiteServer
from tools.rig.namespace import require_inside

# It only bounds a failure.
PATIENCE_MS = 60_000
PAGE = '<link rel="icon" href="data:,"><script type="module" src="{}"></script>'
NO_ICE: Mapping[str, object] = {"iceServers": []}


@contextmanager
def serve_folder(folder: Path) -> Iterator[str]:
    require_inside()
    with SiteServer(folder, port=0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


@contextmanager
def serve_script(script: Path, *others: Path) -> Iterator[str]:
    """The URL of a page that runs `script`, with the other files beside it."""
    with TemporaryDirectory() as folder, serve_folder(Path(folder)) as url:
        Path(folder, "index.html").write_text(PAGE.format(script.name), encoding="utf-8")
        for file in (script, *others):
            shutil.copy(file, folder)
        yield url


@contextmanager
def serve_devices(site: Path) -> Iterator[str]:
    with serve_script(Path(__file__).with_name("device.js"), site / "network.js") as url:
        yield url


class Device:
    """Drives the `device` of device.js."""

    def __init__(self, page: Page, relays: list[str], rtc: Mapping[str, object] = NO_ICE) -> None:
        self.page, self.relays, self.rtc = page, relays, rtc

    def tuning(self, **channels: str) -> str:
        return json.dumps({"relays": self.relays, "rtc": self.rtc, "channels": [*channels.items()]})

    def tune(self, **channels: str) -> Self:
        self.page.evaluate("(json) => device.network.tune(json)", self.tuning(**channels))
        return self

    def run(self, script: str) -> Any:
        return self.page.evaluate(script)

    def until(self, condition: str) -> None:
        self.page.wait_for_function(condition, timeout=PATIENCE_MS, polling=20)

    def until_links(self, count: int) -> None:
        self.until(f"device.linkCount() === {count}")

    def until_progress(self, step: str) -> None:
        self.until(f"device.progress.at(-1) === '{step}'")

    def reaches(self, *others: "Device") -> None:
        """Says something new on every link, again and again, until the others have heard it."""
        word = self.run("crypto.randomUUID()")
        timer = self.run(f"setInterval(() => device.say('{word}'), 50)")
        for other in others:
            other.until(f"device.texts.includes('{word}')")
        self.run(f"clearInterval({timer})")
