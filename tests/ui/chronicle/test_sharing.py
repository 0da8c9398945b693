import json

import pytest

from game.model.events import Blamed, Said, Told, Withered
from game.model.reasons import Reason
from game.ui.chronicle.drawing import estimate, wrapped
from game.ui.core.ports.sharing import Font, Inset, TextLine
from tests.ui.chronicle.tales import CARDS, scripted
from tests.ui.driver import tab_at

LOG = Told(1, CARDS[0]), Said(1, "Not I"), Blamed(1, 2, None), Withered(1, Reason.SLOW, 1)


@pytest.fixture
def tab():
    return tab_at(scripted(*LOG))


def labels(picture):
    """Each with its left and right edges."""
    for shape in picture.shapes:
        x, scale = (shape.x, shape.scale) if isinstance(shape, Inset) else (0, 1)
        for mark in shape.marks if isinstance(shape, Inset) else [shape]:
            if isinstance(mark, TextLine):
                width = scale * estimate(mark.text, mark.font)
                left = x + scale * mark.x - mark.centred * width / 2
                yield mark.text, left, left + width


def test_with_no_web_share_the_picture_is_downloaded(tab):
    tab.tap("share", "save-picture")
    assert "share-picture" not in tab.controls
    [png] = tab.device.sharing.saved
    assert png.name.endswith(".png")
    words = " ".join(text for text, _, _ in labels(png.picture))
    expected = ("Ana is to blame", "for hesitating", "Ana: “Not I”", "The Scapegoat Ben")
    for part in (*expected, tab.table.mission.text["en"], CARDS[0].title["en"]):
        assert part in words


def test_web_share_gets_the_picture_within_the_tap(tab):
    sharing = tab.device.sharing
    sharing.web_share = "works"
    tab.tap("share", "share-picture")
    assert (len(sharing.shared), sharing.saved) == (1, [])


def test_a_refused_share_becomes_a_download_and_the_picture_stays_to_be_copied(tab):
    tab.device.sharing.web_share = "refuses"
    tab.tap("share", "share-picture")
    assert len(tab.device.sharing.saved) == 1
    assert "press and hold the picture" in tab.text
    assert 'alt="The chronicle as a picture: Ana is to blame"' in tab.html


def test_with_no_canvas_the_text_can_still_be_copied(tab):
    tab.device.sharing.has_canvas = False
    tab.tap("share")
    assert "could not draw" in tab.text
    assert "save-picture" not in tab.controls
    tab.tap("copy-markdown")
    assert "Copied as Markdown" in tab.text


def test_a_refused_clipboard_shows_the_text_selected(tab):
    tab.tap("share", "copy-wikitext")
    expected, tab.device.clipboard = tab.device.clipboard, None
    tab.tap("copy-wikitext")
    assert tab.fields == {"by-hand": expected}
    assert tab.device.sharing.selected == tab.device.focus == "by-hand"


def test_one_chronicle_is_exported_as_a_file(tab):
    tab.tap("share", "export-one")
    [file] = tab.device.downloads.values()
    assert len(json.loads(file)["chronicles"]) == 1


@pytest.mark.parametrize("count", [3, 5, 8, 11, 16])
def test_nothing_runs_off_the_picture_however_long_the_names(count):
    names = [f"{'W' * 22}{seat}" for seat in range(count)]
    blames = (Blamed(seat, seat % (count - 1) + 1, None) for seat in range(1, count))
    tab = tab_at(scripted(Said(1, "語" * 280), *blames, names=names, culprits=(1, 2)))
    tab.tap("share", "save-picture")
    picture = tab.device.sharing.saved[0].picture
    assert all(40 < left < right < picture.width - 40 for _, left, right in labels(picture))


@pytest.mark.parametrize(
    ("text", "most", "lines"),
    [
        ("one two three", 3, ["one", "two", "three"]),
        ("one two three", 2, ["one", "two…"]),
        ("abcdefghijkl", 3, ["abcde", "fghij", "kl"]),
        ("", 1, []),
    ],
)
def test_text_wraps_at_spaces_if_it_can(text, most, lines):
    assert wrapped(text, Font(1), 5, lambda text, font: len(text), most) == lines
