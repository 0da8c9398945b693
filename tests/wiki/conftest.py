"""Tests with a real MediaWiki. `python -m tools.wiki` fetches it."""

import subprocess

import pytest

from tests.browser.conftest import browser, new_context, open_page, playwright, site  # noqa: F401
from tests.wiki.fandom import PAGES, PICTURED
from tools.wiki.package import is_ready
from tools.wiki.server import Wiki

# MediaWiki stores one file for equal pictures, so each gets a colour of its own.
PAINT = """foreach (array_slice($argv, 1) as $path) {
  imagefill($picture = imagecreatetruecolor(900, 900), 0, 0, crc32(basename($path)) & 0xffffff);
  imagepng($picture, $path);
}"""


@pytest.fixture(scope="session")
def wiki(tmp_path_factory):
    assert is_ready(), "No MediaWiki found. Run `python -m tools.wiki`."
    server, pictures = Wiki(tmp_path_factory.mktemp("wiki")), tmp_path_factory.mktemp("pictures")
    subprocess.run(["php", "-r", PAINT, *(pictures / f"{n}.png" for n in PICTURED)], check=True)
    server.upload(pictures)
    server.write(PAGES)
    with server:
        yield server
