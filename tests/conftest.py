import json
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run and machine, and no failure for being slow.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def built_site(tmp_path_factory) -> Path:
    """The site in the folder that DARKNESS_SITE names, or else a fresh build."""
    if folder := os.environ.get("DARKNESS_SITE"):
        return Path(folder).resolve()
    # Imported late, so that a fault in the screens cannot stop the tests of the rules.
    from tools.site.build import build_site

    site = tmp_path_factory.mktemp("site")
    build_site(site)
    return site


@pytest.fixture
def made_up_language(monkeypatch):
    """For one test, the game also speaks `qaa`."""
    from game import locales
    from game.ui.core.languages import LANGUAGES, Language
    from tests.made_up import compiled_with_it

    files = compiled_with_it()
    monkeypatch.setitem(locales.LOADED, "qaa", files["qaa.mo.z"])
    monkeypatch.setitem(locales.INDEX, "qaa", json.loads(files["index.json"])["qaa"])
    monkeypatch.setitem(LANGUAGES, "qaa", Language("qaa"))
