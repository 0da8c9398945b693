from functools import partial
from itertools import product, starmap

import pytest

from game.ui.core.languages import LANGUAGES
from tests.browser.access.tour.cast import Cast
from tests.browser.access.viewing import SIZES, WHOLE_TOUR, one_of_each_kind

FEW, MANY = Cast("en", 3), Cast("es", 16)
FAULTY = {
    ".a is cut off": '<p class="a" style="height:4px;overflow:hidden">Words</p>',
    ".a overlaps .b": '<p class="a">One</p><p class="b" style="margin-top:-1em">Two</p>',
    ".a breaks a word": '<p class="a" style="width:2em">Overlord</p>',
    ".a starts a line with punctuation": '<p class="a"><bdi>Al<br></bdi>, go</p>',
    "#a is too small to tap": '<button id="a">A</button>',
    ".a scrolls sideways": '<p class="a" style="overflow:auto"><i style="padding:30em"></i></p>',
    ".page scrolls 60px": '<div class="page"><p class="table" style="height:700px"></p></div>',
}


def test_the_check_finds_each_kind_of_fault(viewer):
    for fault, body in FAULTY.items():
        viewer.show(f"<main>{body}</main>", "en")
        assert viewer.layout_faults() == [fault]


SAMPLE = [
    ("phone", MANY, dict),
    ("sideways", MANY, dict),
    ("phone", FEW, one_of_each_kind),
    ("tablet", FEW, one_of_each_kind),
    ("laptop", MANY, one_of_each_kind),
    ("tv", MANY, one_of_each_kind),
]
EVERYTHING = product(SIZES, starmap(Cast, product(LANGUAGES, (3, 16))), [dict])


@pytest.mark.parametrize(("size", "cast", "choose"), list(EVERYTHING) if WHOLE_TOUR else SAMPLE)
def test_nothing_is_cut_off_or_overlaps_and_a_turn_needs_no_scrolling(viewer, size, cast, choose):
    viewer.resize(size)
    assert viewer.survey(cast, viewer.layout_faults, choose) == []


@pytest.mark.parametrize("size", SIZES if WHOLE_TOUR else ["phone"])
def test_text_at_twice_the_size_loses_nothing(viewer, size):
    viewer.resize(size)
    viewer.set_text_size(32)
    assert viewer.survey(MANY, partial(viewer.layout_faults, may_scroll=True)) == []
