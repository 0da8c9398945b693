import json
import struct
import zlib
from base64 import urlsafe_b64encode

import pytest

from game.decks.images import is_safe_image
from game.decks.limits import MAX_BYTES, MAX_CARDS, MAX_IMAGE, MAX_MISSIONS, MAX_UNPACKED
from game.decks.links import unpack
from game.decks.problems import Refused
from game.decks.reading import read
from tests.decks.bombs import BOMBS, CLEAN
from tests.decks.reading import problems, refusal, tampered, titles, workbook

FORMS = {
    "list": "\n".join,
    "csv": lambda names: "title,type\n" + "".join(f"{name},wild\n" for name in names),
    "json": json.dumps,
    "wikitext": lambda names: "".join(f"* [[{name}]]\n" for name in names),
    "xlsx": lambda names: workbook(Sheet=zip(names)),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_limit_on_cards_is_exact(form):
    names = [f"Zork {n}" for n in range(MAX_CARDS + 1)]
    assert titles(FORMS[form](names[:-1])) == names[:-1]
    assert refusal(FORMS[form](names)) == "too_many_cards"


def test_a_full_wiki_table_with_usual_markup_is_within_the_limit_on_work():
    row = (
        "|-\n| [[File:Z{0}.png|40px]]\n| '''[[Z {0}|Zork {0}]]'''<ref>a</ref>\n| {{{{nts|{0}}}}}\n"
    )
    row += "| A [[grue]] of [[Oz|the west]], seen in ''[[Zork: Part {0}]]''.{{{{cn|date=May}}}}\n"
    text = "{|\n! Image !! Name !! No. !! Description\n" + "".join(
        map(row.format, range(MAX_CARDS))
    )
    assert len(titles(text)) == MAX_CARDS


def test_the_limit_on_missions_is_exact():
    assert len(read(json.dumps({"missions": ["Go."] * MAX_MISSIONS})).deck.missions) == MAX_MISSIONS
    assert refusal(json.dumps({"missions": ["Go."] * (MAX_MISSIONS + 1)})) == "too_many_missions"


def test_the_limit_on_size_is_exact_and_counts_bytes():
    assert titles(b"Zork".ljust(MAX_BYTES)) == ["Zork"]
    assert refusal(b"Zork".ljust(MAX_BYTES + 1)) == "too_big"
    assert refusal("ñ" * (MAX_BYTES // 2 + 1)) == "too_big"


@pytest.mark.parametrize("name", BOMBS)
def test_a_bomb_is_refused_by_name(name):
    make, code = BOMBS[name]
    assert refusal(make()) == code


def test_a_zip_that_lies_about_its_size_is_not_unpacked():
    content = tampered(CLEAN, b"<sheetData>", b"<sheetData>" + b" " * MAX_UNPACKED)
    entry = content.rindex(b"xl/worksheets/sheet1.xml") - 46
    lying = content[: entry + 24] + struct.pack("<I", 500) + content[entry + 28 :]
    assert refusal(lying) == "bad_workbook"


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b'{"' + b" " * MAX_BYTES, "too_big"),
        (b'{"a":' + b"[" * 999, "too_deep"),
        (b"[[Zork]]", "bad_link"),
        (b'{"excuses":["Zork",]}', "bad_json"),
    ],
    ids=["big", "deep", "wikitext", "JSON5"],
)
def test_a_link_is_held_to_the_same_limits(content, code):
    with pytest.raises(Refused) as caught:
        unpack(urlsafe_b64encode(zlib.compress(content)).decode())
    assert caught.value.problem.code == code


@pytest.mark.parametrize(
    "image",
    [
        "https://a.example/z.png",
        "https://a.example/thumb/Map.svg/330px-Map.svg.png",
        "https://a.example/Z.png/revision/latest/scale-to-width-down/330?cb=1",
        "http://127.0.0.1:8000/z.jpg",
        "data:image/webp;base64,AAAA",
    ],
)
def test_a_raster_image_is_kept(image):
    assert read(json.dumps([{"title": "Zork", "image": image}])).deck.excuses[0].image == image


@pytest.mark.parametrize(
    "image",
    [
        "javascript:alert(1)",
        "data:image/svg+xml;base64,AAAA",
        "data:text/html;base64,AAAA",
        'data:image/png;base64,AA" onerror="alert(1)',
        'https://a.example/z.png" onerror="alert(1)',
        "https://a.example/z.SVG?v=1",
        "https://user:word@a.example/z.png",
        "http://a.example/z.png",
        "http://localhost.a.example/z.png",
        "//a.example/z.png",
        "file:///z.png",
        "z.png",
    ],
)
def test_any_other_image_is_dropped_and_its_card_kept(image):
    text = json.dumps([{"title": "Zork", "image": image}])
    assert not is_safe_image(image)
    assert (read(text).deck.excuses[0].image, problems(text)) == ("", [("bad_image", 1)])


def test_so_is_one_past_the_limit():
    image = "data:image/png;base64,".ljust(MAX_IMAGE + 1, "A")
    assert problems(f'title,image\nZork,"{image}"') == [("image_too_big", 2)]
    assert problems(f'title,image\nZork,"{image[:-1]}"') == []


def test_a_credit_cannot_link_to_a_script():
    text = '{"source": {"name": "Al", "url": "javascript:alert(1)"}, "excuses": ["Zork"]}'
    assert (read(text).deck.source.url, problems(text)) == ("", [("bad_address", 0)])
