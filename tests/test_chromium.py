from types import SimpleNamespace

import pytest

from tools import chromium


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A machine with no browser, on which installing one fails unless a test says otherwise."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(chromium.SETTING, raising=False)
    playwright = SimpleNamespace(chromium=SimpleNamespace(executable_path=str(tmp_path / "own")))
    tried = []

    def add(name, exit_code=0):
        (tmp_path / name).write_text(f"#!/bin/sh\nexit {exit_code}\n")
        (tmp_path / name).chmod(0o755)
        return str(tmp_path / name)

    def ensure(download=None, apt=None):
        def install(route, program):
            tried.append(route)
            if program:
                add(program)

        monkeypatch.setattr(
            chromium, "download_with_playwright", lambda: install("download", download)
        )
        monkeypatch.setattr(chromium, "install_with_apt", lambda _: install("apt", apt))
        return chromium.ensure_chromium(playwright)

    return SimpleNamespace(add=add, ensure=ensure, tried=tried)


def test_the_setting_wins_over_the_path(machine, monkeypatch):
    machine.add("chromium")
    monkeypatch.setenv(chromium.SETTING, machine.add("mine"))
    assert machine.ensure().endswith("mine")


def test_a_wrong_setting_is_reported_and_nothing_is_installed(machine, monkeypatch):
    monkeypatch.setenv(chromium.SETTING, "nowhere")
    with pytest.raises(SystemExit, match="nowhere"):
        machine.ensure()
    assert machine.tried == []


def test_a_browser_that_does_not_run_is_passed_over(machine):
    machine.add("chromium-browser", exit_code=1)
    chrome = machine.add("google-chrome")
    assert machine.ensure() == chrome
    assert machine.tried == []


def test_with_no_browser_playwright_downloads_one(machine):
    assert machine.ensure(download="own").endswith("own")
    assert machine.tried == ["download"]


def test_when_the_download_fails_apt_installs_one(machine):
    assert machine.ensure(apt="chromium").endswith("chromium")
    assert machine.tried == ["download", "apt"]


def test_when_all_fails_the_message_names_the_setting(machine):
    with pytest.raises(SystemExit, match=chromium.SETTING):
        machine.ensure()
