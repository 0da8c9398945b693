import pytest

from tests.browser.access.viewing import Viewer


@pytest.fixture
def viewer(open_page):
    return Viewer(open_page(reduced_motion="reduce"))
