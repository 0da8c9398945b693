import pytest
import segno

START = """
from game.browser.libraries import Libraries
heard = []
libraries = Libraries(lambda: heard.append(libraries.state("segno")))
"""


@pytest.fixture
def python(new_interpreter):
    python = new_interpreter()
    python.run(START)
    return python


def test_segno_is_fetched_from_our_site_when_asked_for_and_draws(python, harness_url):
    assert not [url for url in python.requests if "libraries/" in url]
    assert python.value("libraries.state('segno')") == "loading"
    python.until("heard")
    assert python.value("heard") == ["ready"]
    python.run("import segno")
    for text in ("https://example.org/#room=abc", "Ñandú ☠"):
        drawn = python.value(f"segno.make({text!r}).svg_inline(dark='#140d1c', title='<')")
        assert drawn == segno.make(text).svg_inline(dark="#140d1c", title="<")
    assert all(url.startswith((harness_url, "blob:")) for url in python.requests)


@pytest.mark.parametrize("lost", ["support.zip", "*.whl"])
def test_a_failed_download_is_tried_again_when_asked_for_later(python, lost):
    python.page.route(f"**/libraries/{lost}*", lambda route: route.fulfill(status=503), times=1)
    python.run("libraries.state('segno')")
    python.until("libraries.state('segno') == 'ready'")
    assert python.value("heard") == ["failed", "ready"]
