from datetime import date, time

from game.decks.reading import library_for, read
from game.ui.decks.wording import describe
from tests.decks.reading import (
    CARDS,
    HEADER,
    cards,
    missions,
    problems,
    refusal,
    table,
    tampered,
    titles,
    types,
    workbook,
    zipped,
)

CLEAN = workbook(Sheet=[HEADER, *CARDS])


def test_a_workbook_is_known_by_its_content():
    assert library_for(CLEAN, "wrong.csv") == "openpyxl"
    assert cards(CLEAN, "wrong.csv") == CARDS
    assert cards(table([HEADER, *CARDS]).encode(), "wrong.xlsx") == CARDS


def test_the_table_may_be_anywhere_on_the_sheet():
    rows = [("Our deck",), (), *((None, None, *row) for row in [HEADER, *CARDS])]
    assert cards(workbook(Sheet=rows)) == CARDS


def test_the_size_that_a_sheet_declares_is_not_believed():
    assert cards(tampered(CLEAN, b'ref="A1:C4"', b'ref="A1:A1"')) == CARDS
    assert cards(tampered(CLEAN, b'ref="A1:C4"', b'ref="A1:XFD1048576"')) == CARDS


def test_a_card_on_the_very_last_row_is_found():
    last = b'<row r="1048576"><c r="A1048576" t="inlineStr"><is><t>Zork</t></is></c></row>'
    assert titles(tampered(CLEAN, b"</sheetData>", last + b"</sheetData>"))[-1] == "Zork"


def test_sheets_may_be_named_for_types_and_others_are_reported():
    content = workbook(
        Notes=[("Ask Al about these.",)],
        Monsters=[("Zork",), ("Zim",)],
        Lugares=[("Nombre", "Tipo"), ("Oz", None), ("Ix", "cheese")],
        Missions=[("Well: where is it?",)],
        Scores=[("Al", 3)],
    )
    assert types(content) == [
        ("Zork", "monster"),
        ("Zim", "monster"),
        ("Oz", "place"),
        ("Ix", "place"),
    ]
    assert missions(content) == ["Well: where is it?"]
    first, *skipped = sorted(describe(problem) for problem in read(content).problems)
    assert first.startswith("Lugares, row 3: “cheese”")
    assert [words.split()[0] for words in skipped] == ["“Notes”", "“Scores”"]


def test_a_hidden_sheet_is_reported_and_left_out():
    def hide(book):
        book["Old"].sheet_state = "hidden"

    content = workbook(hide, New=[HEADER, *CARDS], Old=[HEADER, ("Zork",)])
    assert (cards(content), problems(content)) == (CARDS, [("skipped", 0)])


def test_numbers_and_dates_read_as_they_were_typed():
    def percent(book):
        book["Sheet"]["A2"].number_format = "0%"

    values = [0.5, 1984, 7.0, 0.1 + 0.2, date(2020, 2, 29), time(3, 10), True, "=1+1"]
    content = workbook(percent, Sheet=[("Title",), *zip(values)])
    assert titles(content) == ["50%", "1984", "7", "0.3", "2020-02-29", "03:10", "TRUE", "=1+1"]


def test_a_type_merged_down_belongs_to_each_row():
    rows = [("Title", "Type"), ("Zork", "event"), ("Zim",), ("Oz",)]
    content = workbook(lambda book: book["Sheet"].merge_cells("B2:B4"), Sheet=rows)
    assert {kind for _, kind in types(content)} == {"event"}


def test_csv_that_landed_in_one_column_is_split():
    assert cards(workbook(Sheet=zip(table([HEADER, *CARDS]).splitlines()))) == CARDS


def test_other_zips_are_refused_by_name():
    assert refusal(CLEAN[:-200]) == "bad_workbook"
    assert refusal(tampered(CLEAN, b"</sheetData>", b"")) == "bad_workbook"
    assert refusal(zipped({"Index/Document.iwa": "Numbers"})) == "other_spreadsheet"
    assert refusal(zipped({"word/document.xml": "<a/>"})) == "not_text"


def ods(*sheets):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style")
    )
    hidden = '<style:style style:name="off"><style:table-properties table:display="false"/>'
    content = f"<office:document-content {spaces}>{hidden}</style:style>{''.join(sheets)}"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "content.xml": f'<?xml version="1.0"?>{content}</office:document-content>',
        }
    )


def ods_sheet(rows, name="Sheet1", style="on"):
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    rest = '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
    filled = "".join(f"<table:table-row>{''.join(map(cell.format, row))}{rest}" for row in rows)
    empty = f'<table:table-row table:number-rows-repeated="1048000">{rest}'
    return (
        f'<table:table table:name="{name}" table:style-name="{style}">{filled}{empty}</table:table>'
    )


def test_an_ods_file_is_read_as_an_xlsx_is():
    content = ods(ods_sheet([HEADER, *CARDS]), ods_sheet([HEADER, ("Zork",)], "Old", "off"))
    assert (cards(content), problems(content)) == (CARDS, [("skipped", 0)])


def test_an_ods_cell_gives_its_words_without_its_comment():
    sheet = ods_sheet([("Title",), ("Old<text:s/><text:span>Mill</text:span>",)])
    note = "<office:annotation><text:p>Ask Al</text:p></office:annotation>"
    assert titles(ods(sheet.replace("<text:p>Old", f"{note}<text:p>Old"))) == ["Old Mill"]


def test_an_ods_file_cannot_multiply_its_cells_past_the_limits():
    sheet = ods_sheet([("Zork",)])
    for tag, way, code in (("row", "rows", "too_many_cards"), ("cell", "columns", "too_many_rows")):
        repeated = f'<table:table-{tag} table:number-{way}-repeated="999999999">'
        assert refusal(ods(sheet.replace(f"<table:table-{tag}>", repeated))) == code
