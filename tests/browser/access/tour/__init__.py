"""Every screen and sheet, as HTML from the interface on a fake device.

Each route is a generator that taps its way about and yields a name and the tab at every stop.
"""

from functools import cache
from unittest.mock import patch

from tests.browser.access.tour import decks, lobbies, pages, tables
from tests.browser.access.tour.cast import wordiest_boxes
from tests.ui import driver

ROUTES = (*pages.ROUTES, *decks.ROUTES, *lobbies.ROUTES, *tables.ROUTES)


def walk(cast, routes=ROUTES):
    """The HTML of each stop, by name."""
    with patch.object(driver, "BOXES", wordiest_boxes()):
        stops = [(name, str(tab.html)) for route in routes for name, tab in route(cast)]
    assert len(dict(stops)) == len(stops), "two stops have one name"
    return dict(stops)


sights = cache(walk)
