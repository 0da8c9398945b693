import json
import os
import subprocess
import sys

import pytest

from tools.site.project import ROOT

pytestmark = pytest.mark.build


def build(out, relay, ice):
    environment = {**os.environ, "DARKNESS_RELAY": relay, "DARKNESS_ICE": ice}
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
