from itertools import permutations

import pytest

from game.decks.reading import import_content, library_for, read
from game.decks.steps import Install
from tests.decks.reading import (
    CARDS,
    HEADER,
    cards,
    lines,
    missions,
    problems,
    refusal,
    table,
    titles,
    types,
)

CLEAN = table([HEADER, *CARDS])


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
def test_every_usual_encoding_gives_the_same_cards(encoding):
    assert cards(CLEAN.encode(encoding), "a.csv") == CARDS
    assert problems(CLEAN.encode(encoding), "a.csv") == []


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize(
    "title",
    ["El dragón", "El niño", "Él sí", "¡Qué día!", "Pingüino", "Águila", "Café", "Un ladrón"],
)
def test_one_accent_is_enough_to_tell_old_encodings_apart(encoding, title):
    assert titles(f"Bob\n{title}\n".encode(encoding)) == ["Bob", title]


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize("title", ["The King’s Hat", "The “Lucky” One", "Wait…", "It’ll Do", "1–2"])
def test_so_is_one_curly_quote(encoding, title):
    assert titles(f"Bob\n{title}\n".encode(encoding)) == ["Bob", title]


def test_lines_that_an_older_program_added_to_utf_8_are_read_too():
    names = ["El ñandú", "La canción del río", "El dragón"]
    assert titles("\n".join(names[:2]).encode() + "\nEl dragón\n".encode("cp1252")) == names


def test_a_first_accent_is_read_however_late_it_comes():
    assert titles(b"Bob".ljust(5_100_000) + "\nÑu".encode()) == ["Bob", "Ñu"]


def test_only_bytes_need_chardet():
    assert list(import_content(CLEAN)) == []
    assert list(import_content(CLEAN.encode())) == [Install("chardet")]


def test_an_encoding_that_we_cannot_tell_is_reported():
    assert problems("Bob\nДракон 1\n".encode("cp1251")) == [("damaged_text", 2)]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("name", ["a.csv", "A.TXT", ""])
def test_any_separator_and_line_end_will_do_with_or_without_a_header(separator, end, name):
    assert cards(table([HEADER, *CARDS], separator, end), name) == CARDS
    assert cards(table(CARDS, separator, end), name) == CARDS


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_columns_come_in_any_order(order):
    assert cards(table([[row[at] for at in order] for row in [HEADER, *CARDS]])) == CARDS


@pytest.mark.parametrize(
    "header",
    [
        "TITLE,TYPE,TEXT",
        "Título,Tipo,Texto",
        "nombre,categoria,descripcion",
        " Card Name , Card type , Flavour text ",
        "cardTitle,card_type,Text (optional)",
        "Nombre de la carta,Tipo de carta,Frase",
        "Excuse,Kind,Line",
        "Title*,Type:,Descriptions",
        "# title,type,text",
    ],
)
def test_headings_have_many_names(header):
    assert cards(f"{header}\n{table(CARDS)}") == CARDS


@pytest.mark.parametrize(
    ("label", "kind"),
    [
        ("PERSONA", "person"),
        ("Characters", "person"),
        ("Objeto", "object"),
        ("item", "object"),
        ("Lugares", "place"),
        ("criatura", "monster"),
        ("Suceso", "event"),
        ("comodin", "wild"),
        ("Wild card", "wild"),
        ("Minor character", "person"),
    ],
)
def test_so_have_types(label, kind):
    assert types(f"title,type\nZork,{label}") == [("Zork", kind)]
    assert problems(f"title,type\nZork,{label}") == []


@pytest.mark.parametrize(
    "untidy",
    [
        "sep=;\n" + table([HEADER, *CARDS], ";"),
        "sep=~\n" + table([HEADER, *CARDS], "~"),
        "My deck,,\n,,\n" + CLEAN,
        "My deck; second try, maybe\nName,Our cards\n\n" + CLEAN,
        CLEAN.replace("\n", "\n\n,,\n  \n"),
        "\n" + CLEAN,
        CLEAN.replace("text\n", "text\n(needed),(optional),\n"),
        CLEAN.replace("Doña Inés", "DoÃ±a InÃ©s"),
        CLEAN.replace("Café Olé", "\x1b[32mCafé Olé\x1b[0m"),
        CLEAN.replace("\n", ",,,\n"),
        table([("", *row) for row in [HEADER, *CARDS]]),
        table(
            [(str(n or "#"), *row, "x" * n or "Owner") for n, row in enumerate([HEADER, *CARDS])]
        ),
        table([(str(n), *row) for n, row in enumerate(CARDS)]),
        table([HEADER, CARDS[0], HEADER, *CARDS[1:]]),
        CLEAN + "Total,3,\n",
        CLEAN.replace('"', ""),
        "".join(", ".join(f'"{cell}"' for cell in row) + "\n" for row in [HEADER, *CARDS]),
        "".join(" , ".join(f'"{cell}"' for cell in row) + "\n" for row in [HEADER, *CARDS]),
        CLEAN.replace("Doña Inés", "• [[Inés|Doña Inés]]").replace("Café Olé", "'''Café Olé'''"),
        CLEAN.replace("ñ", "n\u0303").replace("The ", "The\xa0\u200b"),
        CLEAN.replace("tall; ", "tall;\n"),
        "| Title | Type | Text |\n|---|:-:|---|\n"
        + "".join(f"| {' | '.join(c)} |\n" for c in CARDS),
        "^ Title ^ Type ^ Text ^\n" + "".join(f"| {' | '.join(c)} |\n" for c in CARDS),
        "".join(f"{a:14}{b:10}{c}\n" for a, b, c in [HEADER, *CARDS]),
        f"```csv\n{CLEAN}```\n",
    ],
)
def test_an_untidy_file_gives_the_same_cards(untidy):
    assert cards(untidy, "a.csv") == CARDS
    assert library_for(untidy, "a.csv") is None


def test_a_title_above_the_header_names_only_a_deck_that_has_no_other_name():
    assert read(f"Our Town\n{CLEAN}").deck.name == "Our Town"
    assert read(f"Our Town\n{CLEAN}", "my_deck.csv").deck.name == "my deck"
    assert problems(f"Our Town\n{CLEAN}") == [("above_header", 1)]


@pytest.mark.parametrize(
    ("top", "rows"),
    [
        ("Our Town\n", CARDS),
        ("Our Town,,\n", CARDS),
        ("Our Town\nSecond draft\n\n", CARDS),
        ("Our Town\n\n", [("Bob", "Slow."), ("Al", ""), ("Cy", "Quick.")]),
        ("Our Town deck\n", [("Bob", "Slow."), ("Cy", "Quick.")]),
    ],
)
def test_a_title_above_a_table_with_no_header_is_no_card(top, rows):
    assert titles(top + table(rows), "a.csv") == [row[0] for row in rows]
    assert problems(top + table(rows), "a.csv")[0] == ("taken_as_heading", 1)


def test_such_a_title_names_the_deck():
    assert read("Our Town\n" + table(CARDS)).deck.name == "Our Town"


@pytest.mark.parametrize(
    "text",
    [
        "Bob\nAl,Slow.\nCy,Quick.",
        "Bob\n\nAl,Slow.\n\nCy,Quick.",
        "Bob\nAl,person\nCy\nDi,person",
        "Bob\nAl\nCy,person\nDi,person",
    ],
)
def test_a_first_card_that_has_only_a_title_is_still_a_card(text):
    assert titles(text, "a.csv")[:2] == ["Bob", "Al"]


@pytest.mark.parametrize("header", ["title_en,Title (Spanish)", "Title,Título", "titleEN,es.title"])
def test_each_language_may_have_a_column(header):
    first, second = read(f"{header}\nGoose,Oca\n,Ñu").deck.excuses
    assert (first.title, second.title) == ({"en": "Goose", "es": "Oca"}, {"en": "Ñu", "es": "Ñu"})


def test_cards_named_like_headings_or_types_are_still_cards():
    rows = "Monster,monster\nCard,object\nThe Name,event\nPeople,person\nTotal,wild\n"
    expected = ["Monster", "Card", "The Name", "People", "Total"]
    assert titles(rows, "a.csv") == titles(f"title,type\n{rows}") == expected


def test_one_column_keeps_its_commas():
    assert titles('Title\nBob, the Slow\n"Al, the Quick"\nCy\n', "a.csv") == [
        "Bob, the Slow",
        "Al, the Quick",
        "Cy",
    ]


def test_commas_that_nobody_quoted_stay_in_their_cell():
    assert cards("title,text,type\nBob,Slow, but sure,person") == [
        ("Bob", "person", "Slow, but sure")
    ]
    assert cards("title,type,text\nBob, Jr.,person,Slow") == [("Bob, Jr.", "person", "Slow")]


def test_a_stray_quote_swallows_no_card():
    text = 'title,type\n"Bob,person\n"Lucky" Jim,person\n6" Nail,object\n'
    assert titles(text) == ['"Bob', '"Lucky" Jim', '6" Nail']
    assert problems(text) == [("open_quote", 2)]


def test_a_stray_quote_leaves_the_quoted_cells_beside_it_whole():
    text = 'title,text\n"Lucky" Jim, "Slow, but ""sure"""\n"Al, Jr." ,"Run" he said\n'
    assert lines(text) == [('"Lucky" Jim', 'Slow, but "sure"'), ("Al, Jr.", '"Run" he said')]


def test_a_separator_inside_quotes_makes_no_table():
    assert lines('Bob,"Slow; sure"\nAl,"Quick; rash"', "a.csv")[0] == ("Bob", "Slow; sure")
    assert titles('Say "hi, you"\nSay "bye, you"', "a.csv") == ['Say "hi, you"', 'Say "bye, you"']


def test_with_no_header_the_cells_say_what_they_are():
    [card] = read("monster,Zork,goose,https://a.example/z.png,Honks.", "a.csv").deck.excuses
    assert (card.title["en"], card.type, card.text["en"]) == ("Zork", "monster", "Honks.")
    assert (card.icon, card.image) == ("goose", "https://a.example/z.png")
    assert lines("Bob,Slow.\nAl\nCy\n", "a.csv") == [("Bob", "Slow."), ("Al", ""), ("Cy", "")]


def test_types_may_head_rows_or_columns():
    expected = [("Zork", "monster"), ("Zim", "monster"), ("Oz", "place")]
    assert types("name,text\nMonsters,\nZork,a\nZim,b\nLugares,\nOz,c") == expected
    assert types("Monsters,Places\nZork,Oz\nZim,") == expected
    assert types("Monster,Description\nZork,a\nZim,b\nPlace name,Description\nOz,c") == expected


def test_missions_have_a_type_or_a_column():
    assert missions("title,type\nBob,person\nWhere is my hat?,Misión") == ["Where is my hat?"]
    assert missions("title,mission\nBob,Well?\nAl,\n,And?") == ["Well?", "And?"]


def test_each_problem_has_its_row_as_a_spreadsheet_counts():
    text = (
        "title,type,icon,image,text,owner\n"
        'Bob,person,,,"two\nlines",Al\n'
        "\n"
        ",place,,,Nameless,\n"
        "Zork,vegetable,,,,\n"
        "Zim,,no-such-icon,,,\n"
        "Oz,,,javascript:alert(1),,\n"
        "bob,,,,,\n"
        f"{'x' * 81},,,,,\n"
    )
    assert problems(text) == [
        ("unused_column", 1),
        ("no_title", 4),
        ("unknown_type", 5),
        ("unknown_icon", 6),
        ("bad_image", 7),
        ("repeated", 8),
        ("shortened", 9),
    ]
    assert titles(text) == ["Bob", "Zork", "Zim", "Oz", "x" * 79 + "…"]


def test_unknown_headings_give_titles_from_the_first_column_of_words():
    text = "No.,Pokémon,Type\n1,Zork,monster\n2,Zim,monster"
    assert titles(text) == ["Zork", "Zim"]
    assert ("guessed_titles", 1) in problems(text)


@pytest.mark.parametrize(
    "text",
    [
        "Monster,HP\nZork,3\nZim,4",
        "Criatura;Hogar\nZork;Oz\nZim;Ix",
        "Type,Item\nbeast,Zork\nbeast,Zim",
    ],
)
def test_a_type_may_be_the_heading_of_the_titles(text):
    assert types(text, "a.csv") == [("Zork", "monster"), ("Zim", "monster")]
    assert ("taken_as_heading", 1) in problems(text, "a.csv")


def test_markup_for_browsers_and_spreadsheets_stays_text():
    risky = ["<script>alert(1)</script>", "=1+1", "-2", "@SUM(A1)", "Tom &amp; <b>Jo</b>"]
    assert titles(table([("title", "type"), *((title, "wild") for title in risky)])) == risky


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "no_cards"),
        (b" \n,,\n", "no_cards"),
        (b"title,type\n", "no_cards"),
        (b"title,type\n,place\n", "no_titles"),
        (b"%PDF-1.7\n", "not_text"),
        (b"{\\rtf1 Bob}", "not_text"),
        (bytes(range(256)) * 9, "not_text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "other_spreadsheet"),
        (b"<!DOCTYPE html>\n<title>Sign in</title>", "web_page"),
    ],
)
def test_what_is_no_deck_is_refused_by_name(content, code):
    assert refusal(content, "a.csv") == code
