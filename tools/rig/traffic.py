"""What a page has really been sent. Give it `RECORDER` as an init script."""

from base64 import b64decode
from pathlib import Path

from playwright.sync_api import Page

RECORDER = Path(__file__).with_name("recorder.js").read_text(encoding="utf-8")
_FRAMES = "received.map(([label, bytes]) => [label, btoa(String.fromCharCode(...bytes))])"
_LAST = 1


def frames(page: Page) -> list[tuple[str, bytes]]:
    """With the label of each one's channel."""
    return [(label, b64decode(data)) for label, data in page.evaluate(_FRAMES)]


def texts(page: Page) -> list[str]:
    """The game's own messages, put together from their frames."""
    whole, part = [], b""
    for frame in (data for label, data in frames(page) if label == "texts"):
        part += frame[1:]
        if frame[0] == _LAST:
            whole.append(part.decode())
            part = b""
    return whole
