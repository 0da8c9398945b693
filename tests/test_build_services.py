import json
import os
import re
import struct
import subprocess
import sys

import pytest

from tools.site.project import ROOT

pytestmark = pytest.mark.build


def build(out, relay="", ice="", url=""):
    environment = {**os.environ, "DARKNESS_RELAY": relay, "DARKNESS_ICE": ice, "DARKNESS_URL": url}
    command = [sys.executable, "-m", "tools.site", out]
    return subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False
    )


def test_the_environment_sets_the_sites_services(tmp_path):
    result = build(tmp_path / "site", "wss://a.example wss://b.example", "none")
    assert result.returncode == 0, result.stderr
    settings = json.loads((tmp_path / "site/services.json").read_bytes())
    assert settings == {"relay": "wss://a.example,wss://b.example", "ice": "none"}


def test_a_bad_setting_stops_the_build_and_is_named(tmp_path):
    result = build(tmp_path / "site", "", "http://a.example")
    assert result.returncode == 1
    assert "DARKNESS_ICE cannot hold 'http://a.example'" in result.stderr


def preview_of(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    return dict(re.findall('<meta property="og:(.*?)" content="(.*?)">', page))


def test_a_link_has_a_preview_whose_picture_no_player_downloads(built_site):
    tags, picture = preview_of(built_site), (built_site / "preview.png").read_bytes()
    assert (tags["title"], tags["image"]) == ("Yes, Your Darkness!", "preview.png")
    assert tags["description"].startswith("A party card game")
    assert struct.unpack(">16xII", picture[:24]) == (1200, 630)
    assert len(picture) < 300_000  # WhatsApp is said to pass over larger ones
    assert "preview.png" not in (built_site / "sw.js").read_text(encoding="utf-8")


@pytest.mark.parametrize("url", ["https://a.example/game", "https://a.example/game/"])
def test_the_sites_address_makes_the_pictures_absolute(tmp_path, url):
    assert build(tmp_path / "site", url=url).returncode == 0
    assert preview_of(tmp_path / "site")["image"] == "https://a.example/game/preview.png"


def test_an_address_with_no_scheme_stops_the_build(tmp_path):
    assert "DARKNESS_URL is 'a.example'" in build(tmp_path / "site", url="a.example").stderr
