import pytest

from game.decks.reading import library_for, read
from tests.decks.reading import cards, lines, missions, problems, titles, types

NAMES = ["Bob, the Slow", "3 Wise Men", "Zork"]


@pytest.mark.parametrize(
    "mark",
    [
        "",
        "  ",
        "\t",
        "- ",
        "* ",
        "*",
        "•\t",
        "• ",
        "– ",
        "+ ",
        "{}. ",
        "{}) ",
        "{} - ",
        "{}.- ",
        "{}.\t",
        "- [ ] ",
        "# ",
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n", "  \r\n"])
def test_bullets_numbers_and_blank_lines_are_not_part_of_a_title(mark, gap):
    text = "".join(mark.format(n) + name + gap for n, name in enumerate(NAMES, 1))
    assert titles(text) == NAMES
    assert problems(text) == []
    assert library_for(text) is None


@pytest.mark.parametrize(
    "line",
    [
        "Zork: Eats maps, mostly.",
        "Zork - Eats maps, mostly.",
        "Zork — Eats maps, mostly.",
        "Zork | Eats maps, mostly.",
        "Zork\tEats maps, mostly.",
        "- **Zork:** Eats maps, mostly.",
        "1. [Zork](https://a.example/z): Eats maps, mostly.",
        "- Zork\n  Eats maps,\n  mostly.",
    ],
)
def test_a_line_may_follow_the_title(line):
    assert lines(f"{line}\n- Zim\n- Oz") == [
        ("Zork", "Eats maps, mostly."),
        ("Zim", ""),
        ("Oz", ""),
    ]


@pytest.mark.parametrize(
    "line",
    [
        "Zork (event): Loud.",
        "Zork [Suceso] - Loud.",
        "Event: Zork - Loud.",
        "Zork - event - Loud.",
        "Zork - Loud. - event",
        "Zork: Loud. (event)",
        "[event] Zork: Loud.",
    ],
)
def test_so_may_a_type(line):
    assert cards(line) == [("Zork", "event", "Loud.")]


@pytest.mark.parametrize(
    "title",
    [
        "Obi-Wan",
        "The 3:10 Train",
        "Zork (the elder)",
        "1984",
        "#1 Fan",
        "M*A*S*H",
        "???",
        "{{7*7}}",
        "龍",
        "🐉",
        "Monster",
        "The Monsters",
        "Card",
        "<img src=x onerror=alert(1)>",
        "1,000 Bees",
        "-5 Degrees",
    ],
)
def test_an_odd_title_is_left_alone(title):
    assert titles(f"Bob\n{title}\nAl") == ["Bob", title, "Al"]


@pytest.mark.parametrize(
    "form", ["{}:", "# {}", "## {}", "{}", "[{}]", "**{}**", "--- {} ---", "== {} ==", "{}\n-----"]
)
@pytest.mark.parametrize("bullet", ["", "- "])
def test_a_heading_may_name_the_type_of_the_cards_under_it(form, bullet):
    first, second = form.format("Monsters"), form.format("LUGARES")
    text = f"{first}\n{bullet}Zork\n{bullet}Zim\n\n{second}\n{bullet}Oz"
    assert types(text) == [("Zork", "monster"), ("Zim", "monster"), ("Oz", "place")]


def test_nested_bullets_and_headings_keep_the_type_above_them():
    expected = [("Zork", "event"), ("Oz", "place")]
    assert types("- Events\n  - Zork\n- Places\n  - Oz") == expected
    assert types("# Our deck\n## Events\n### Big\n- Zork\n## Places\n- Oz") == expected


def test_a_list_may_bring_missions():
    text = "Bob\nMission: I said: fetch it.\nMisiones:\nWell - where is it?"
    assert titles(text) == ["Bob"]
    assert missions(text) == ["I said: fetch it.", "Well - where is it?"]


@pytest.mark.parametrize(
    "top", ["# Our deck\n", "Our deck\n====\n", "Our deck\n\n", "Our deck:\n", "Our deck\nTitle\n"]
)
def test_a_title_at_the_top_names_the_deck(top):
    assert read(f"{top}Bob\nAl").deck.name == "Our deck"
    assert titles(f"{top}Bob\nAl") == ["Bob", "Al"]


def test_a_line_that_might_have_been_a_card_is_reported():
    assert problems("Bob\nMonsters\nZork") == [("taken_as_heading", 2)]
    assert problems("For Friday\n- Bob\n- Al") == [("taken_as_heading", 1)]


def test_a_forgotten_bullet_or_a_blank_line_loses_no_card():
    assert titles("- Bob\nAl\n- Cy") == titles("Bob\n\nAl\nCy") == ["Bob", "Al", "Cy"]


@pytest.mark.parametrize(
    "text",
    [
        "a) Bob: slow\nb) Oz: far",
        "1 Bob: slow\n2 Oz: far",
        "Bob:slow\nOz:far",
        "Title: Bob\nText: slow\n\nTitle: Oz\nType: place\nText: far",
        '- título: "Bob"\n  texto: slow\n- título: Oz\n  texto: far',
    ],
)
def test_a_habit_that_runs_through_the_whole_list_is_understood(text):
    assert lines(text) == [("Bob", "slow"), ("Oz", "far")]


def test_a_type_may_lead_a_line_of_names():
    expected = [("Zork", "event"), ("Zim", "event"), ("Oz", "place"), ("Ix", "place")]
    assert types("Events: Zork, Zim\nLugares: Oz; Ix") == expected


def test_one_line_of_names_is_a_list():
    assert titles("Bob, Al, Cy") == titles("Bob,Al,Cy") == ["Bob", "Al", "Cy"]
