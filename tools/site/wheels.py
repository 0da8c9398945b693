"""Fetches the wheels that libraries.txt pins, and reads them."""

import hashlib
import json
import re
import subprocess
import sys
from base64 import urlsafe_b64encode
from dataclasses import dataclass
from email import message_from_string
from email.message import Message
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tools.site.project import PYODIDE, BuildError
from tools.site.pyodide_tasks import CACHE, write_atomically

PINS = Path(__file__).with_name("libraries.txt")
# Libraries that work without their C extension, and the platform and Python of the pinned wheel.
OPTIONALLY_COMPILED = {"mwparserfromhell": ("manylinux2014_x86_64", "3.11")}
PURE_TAG = "py3-none-any"
STEMMER = (
    "snowballstemmer==3.0.1"
    " --hash=sha256:6cd7b3897da8d6c9ffb968a6781fa6532dce9c3618a4b127d920dab764a19064"
)
POLIB = (
    "polib==1.2.0 --hash=sha256:1c77ee1b81feb31df9bca258cbc58db1bbb32d10214b173882452c73af06d62d"
)


@dataclass(frozen=True)
class Wheel:
    file_name: str
    content: bytes

    @property
    def name(self) -> str:
        return _normal(self.file_name.partition("-")[0])

    @property
    def metadata(self) -> Message:
        [text] = self.texts(r"[^/]+\.dist-info/METADATA").values()
        return message_from_string(text)

    @property
    def requires(self) -> list[str]:
        """What it needs everywhere: a requirement with a marker is for extras or old Pythons."""
        lines = self.metadata.get_all("Requires-Dist", [])
        return [_normal(re.split(r"[^\w.-]", line)[0]) for line in lines if ";" not in line]

    def texts(self, pattern: str) -> dict[str, str]:
        with ZipFile(BytesIO(self.content)) as archive:
            paths = sorted(path for path in archive.namelist() if re.fullmatch(pattern, path))
            return {path: archive.read(path).decode() for path in paths}


@cache
def pinned_wheels() -> dict[str, Wheel]:
    lines = PINS.read_text(encoding="utf-8").splitlines()
    wheels = [read_wheel(line) for line in lines if line.strip() and not line.startswith("#")]
    return {wheel.name: wheel for wheel in wheels}


def wheel_path(pin: str) -> Path:
    folder = CACHE / f"wheel-{hashlib.sha256(pin.encode()).hexdigest()}"
    return next(folder.glob("*.whl"), None) or _download(pin, folder)


def read_wheel(pin: str) -> Wheel:
    path = wheel_path(pin)
    wheel = Wheel(path.name, path.read_bytes())
    return _without_extension(wheel) if wheel.name in OPTIONALLY_COMPILED else wheel


def _without_extension(wheel: Wheel) -> Wheel:
    """The modules that `WITH_EXTENSION=0` would build, with no unpinned build tool involved."""
    release = "-".join(wheel.file_name.split("-")[:2])
    about = f"{release}.dist-info"
    files = wheel.texts(r".*\.py|.*\.dist-info/(METADATA|licenses/.+)")
    files[f"{about}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {PURE_TAG}\n"
    record = "".join(_record_line(path, text.encode()) for path, text in files.items())
    files[f"{about}/RECORD"] = f"{record}{about}/RECORD,,\n"
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, text in files.items():
            entry = ZipInfo(path)  # whose date is fixed
            entry.create_system = 3  # Unix, wherever it is built
            archive.writestr(entry, text, ZIP_DEFLATED, 9)
    return Wheel(f"{release}-{PURE_TAG}.whl", buffer.getvalue())


def _record_line(path: str, content: bytes) -> str:
    digest = urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
    return f"{path},sha256={digest},{len(content)}\n"


def _download(pin: str, folder: Path) -> Path:
    """With pip, which knows the user's mirror and proxy, and checks the hash."""
    python = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]["python"]
    platform, python = OPTIONALLY_COMPILED.get(pin.partition("==")[0], ("any", python))
    with TemporaryDirectory() as scratch:
        Path(scratch, "pin.txt").write_text(pin, encoding="utf-8")
        command = [
            *(_python_with_pip(scratch), "-m", "pip", "download", "--quiet", "--no-deps"),
            *("--require-hashes", "--requirement=pin.txt", "--only-binary=:all:"),
            *(f"--platform={platform}", f"--python-version={python}"),
        ]
        result = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=False)
        if result.returncode:
            raise BuildError(f"pip could not fetch {pin.split(maxsplit=1)[0]}:\n{result.stderr}")
        [wheel] = Path(scratch).glob("*.whl")
        write_atomically(folder / wheel.name, wheel.read_bytes())
    return folder / wheel.name


def _python_with_pip(scratch: str) -> str:
    if find_spec("pip"):
        return sys.executable
    # A system's Python, or an isolated build's, may have none.
    home = Path(scratch, "venv")
    if subprocess.run([sys.executable, "-m", "venv", home], check=False).returncode:
        raise BuildError("this Python has neither pip nor venv.")
    return str(home / ("Scripts" if sys.platform == "win32" else "bin") / "python")


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()
