"""Tests in Firefox and WebKit. Run them with `python -m tools.rig pytest tests/engines`."""

from contextlib import ExitStack
from functools import cache

import pytest

from tests.engines.tabs import Tab
from tests.rooms.conftest import (  # noqa: F401
    browser,
    doorman,
    new_context,
    new_relay,
    open_page,
    playwright,
    private_network,
    relay,
    site,
)
from tools.engines.launching import ENGINES


@pytest.fixture(scope="session")
def tab_of(tmp_path_factory):
    """Starts each browser once, when it is first asked for."""
    with ExitStack() as running:

        @cache
        def start(engine):
            return Tab(running.enter_context(ENGINES[engine](tmp_path_factory.mktemp(engine))))

        yield start


@pytest.fixture(params=ENGINES)
def tab(request, tab_of):
    """A fault in the last page that the test opens fails it."""
    tab = tab_of(request.param)
    yield tab
    faults = tab.faults()
    tab.driver.get("about:blank")
    assert faults == []
