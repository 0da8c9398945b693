"""The Makefile, run with stand-ins for the programs that it calls, and the workflow's use of it."""

import re
import shutil
import subprocess
import sys

import pytest

from tools import needs
from tools.site.project import ROOT

MAKEFILE = (ROOT / "Makefile").read_text(encoding="utf-8")
SETTINGS = {"DARKNESS_RELAY": "wss://a.example", "DARKNESS_ICE": "stun:a.example"}
NEWER_THAN_3_81 = {
    r"^[^\t#\n]*:.*\b(export|override|private)\b": "test: override export A :=",
    r"^\s*(override\s+export|export\s+override|private|undefine|-?load)\b": "undefine A",
    r"^[^\t#\n=]*(::=|!=)": "A != date",
    r"^[^\t#\n]*&:": "a b &: c",
    r"^define .*=": "define A :=",
    r"\$[({](file|let|intcmp|guile)\s": "A := $(file <b)",
    r"\.(ONESHELL|RECIPEPREFIX|SHELLFLAGS|SHELLSTATUS|EXTRA_PREREQS|WAIT|NOTINTERMEDIATE)": ".WAIT",
    # Without a character that needs a shell, 3.81 looks for a program named `command`.
    r"\$\(shell command [^>)]*\)": "$(shell command -v a)",
}


@pytest.mark.parametrize(("pattern", "example"), NEWER_THAN_3_81.items())
def test_nothing_is_newer_than_the_make_of_macos(pattern, example):
    assert re.search(pattern, example)
    assert not re.search(pattern, MAKEFILE, re.MULTILINE)


class Machine:
    """A checkout that is already set up, where each program notes its call and its settings."""

    def __init__(self, folder):
        self.folder, self.log = folder, folder / "log"
        self.log.touch()
        (folder / "Makefile").write_text(MAKEFILE, encoding="utf-8")
        for name in ("requirements-dev.txt", "package-lock.json"):
            self.add(name)
        for name in (".venv/.installed", "node_modules/.package-lock.json", "bin/npm"):
            self.add(name)
        for name in ("python", "pytest", "ruff", "mypy", "lint-imports"):
            self.add(f".venv/bin/{name}")
        self.add(f".cache/actionlint-{re.search('VERSION := (.*)', MAKEFILE)[1]}/bin/actionlint")
        self.add("bin/uname", "echo Linux; exit")
        self.add("bin/apt-get")
        self.python("3.11.0")
        self.node("20.0.0")

    def add(self, name, script=""):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'#!/bin/sh\n{script}\necho "$0 $* $DARKNESS_RELAY$DARKNESS_ICE" >> log\n')
        path.chmod(0o755)

    def python(self, version):
        posing = f"import sys; sys.version_info = ({version.replace('.', ',')})"
        check = f'exec "{sys.executable}" -c "{posing}; $2"'
        self.add("bin/python3", f"case $1 in -c) {check};; --version) echo {version}; exit;; esac")

    def node(self, version):
        posing = f"Object.defineProperty(process.versions, 'node', {{value: '{version}'}})"
        check = f'exec "{shutil.which("node")}" -e "{posing}; $2"'
        self.add("bin/node", f"case $1 in -e) {check};; --version) echo {version}; exit;; esac")

    def make(self, *arguments, **settings):
        command = [shutil.which("make"), *arguments]
        environment = {"PATH": str(self.folder / "bin"), **settings}
        return subprocess.run(
            command, cwd=self.folder, env=environment, capture_output=True, text=True, check=False
        )

    def calls(self, *arguments, **settings):
        self.log.write_text("")
        result = self.make(*arguments, **settings)
        assert result.returncode == 0, result.stderr
        return self.log.read_text()


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.mark.build
@pytest.mark.parametrize("goal", ["test", "test-core", "test-rest", "bench", "soak"])
def test_only_a_build_to_publish_sees_the_real_services(machine, goal):
    arguments = [f"{name}={value}" for name, value in SETTINGS.items()]
    for calls in (machine.calls(goal, **SETTINGS), machine.calls(goal, *arguments)):
        assert "tools.site" in calls
        assert "a.example" not in calls
    assert "".join(SETTINGS.values()) in machine.calls("site", **SETTINGS)


@pytest.mark.build
@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda it: it.python("3.9.6"), "Python 3.11 or later, and python3 is 3.9.6"),
        (lambda it: (it.folder / "bin/python3").unlink(), "python3 is missing"),
        (lambda it: it.node("18.19.0"), "Node 20 or later, and node is 18.19.0"),
        (lambda it: (it.folder / "bin/node").unlink(), "node is missing"),
        (lambda it: (it.folder / "bin/npm").unlink(), "npm, which is missing"),
    ],
)
def test_an_unfit_machine_gets_one_line_and_nothing_is_built(machine, spoil, message):
    spoil(machine)
    for goal in ((), ("test",)):
        result = machine.make(*goal)
        [line] = (result.stdout + result.stderr).splitlines()
        assert result.returncode
        assert message in line
    assert not machine.log.read_text()
    assert "mypy" in machine.calls("lint")


@pytest.mark.build
def test_a_deploy_waits_for_no_risky_program_and_the_two_jobs_run_everything(machine):
    workflow = (ROOT / ".github/workflows/site.yml").read_text(encoding="utf-8")
    jobs = dict(re.findall(r"^  ([\w-]+):\n((?:    .*\n)+)", workflow, re.MULTILINE))
    assert re.findall("needs: (.*)", jobs["deploy"]) == ["test"]
    first, beside = (
        machine.calls(*re.findall("run: make (.*)", jobs[job])) for job in ("test", "test-rest")
    )
    assert not re.search(r"actionlint|tools\.(rig|engines|wiki|needs)", first)
    everything = machine.calls("test").splitlines()
    assert "tools.needs" in everything[0]
    assert set(everything) == set((first + beside).splitlines())


@pytest.fixture
def bare_desktop(monkeypatch):
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    monkeypatch.setattr("shutil.which", lambda name, **_: name == "apt-get")
    monkeypatch.setattr("tools.engines.programs.Program.find", lambda _: None)


@pytest.mark.usefixtures("bare_desktop")
def test_a_desktop_hears_of_all_that_needs_root_at_once():
    with pytest.raises(SystemExit) as stop:
        needs.main()
    packages = "iproute2 coturn firefox-esr webkit2gtk-driver xvfb php-cli"
    for part in (f"sudo apt-get install {packages}", "sudo sysctl", "make test-core"):
        assert part in str(stop.value)


@pytest.mark.usefixtures("bare_desktop")
def test_root_goes_on_to_install_them(monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 0)
    monkeypatch.setattr("tools.rig.namespace.is_allowed", lambda: True)
    assert needs.steps_for_root() == []
