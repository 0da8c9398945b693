"""Small files that would cost a naive reader minutes or gigabytes, and why each is refused."""

from game.decks.limits import MAX_SHEETS, MAX_UNPACKED
from tests.decks.reading import CARDS, HEADER, tampered, workbook

CLEAN = workbook(Sheet=[HEADER, *CARDS])
END = b"</sheetData>"
LAUGHS = b'<!DOCTYPE a [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;&a;">]>'
FAR_CELL = b'<row><c r="XFD1" s="0"/></row>'


def with_rows(rows):
    return lambda: tampered(CLEAN, END, rows + END)


BOMBS = {
    "deep JSON": (lambda: "[" * 300_000, "too_deep"),
    "deep JSON behind a comment": (lambda: '// "\n' + '{"a":' * 20_000, "too_deep"),
    "slow JSON5": (lambda: "{a:[" + "1," * 500_000 + "]}", "bad_long_json"),
    "wide JSON": (lambda: "[" + "{}," * 300_000, "too_many_cards"),
    "long list": (lambda: "a\n" * 1_000_000, "too_many_cards"),
    "wide CSV": (lambda: "title,type\n" + "a," * 500_000, "too_many_rows"),
    "zip bomb": (lambda: tampered(CLEAN, END, b" " * MAX_UNPACKED + END), "unpacks_too_big"),
    "XML entities": (
        lambda: tampered(CLEAN, b"<worksheet", LAUGHS + b"<worksheet"),
        "xml_entities",
    ),
    "XML entities in the index": (
        lambda: tampered(CLEAN, b"<workbook", LAUGHS + b"<workbook", "xl/workbook.xml"),
        "xml_entities",
    ),
    "many tags": (with_rows(b"<a/>" * 500_000), "too_many_rows"),
    "deep XML": (with_rows(b"<a>" * 50_000 + b"</a>" * 50_000), "too_deep"),
    "far row": (with_rows(b'<row r="4000000000"/>'), "too_many_rows"),
    "far cells": (with_rows(FAR_CELL * 5000), "too_many_rows"),
    "many sheets": (
        lambda: workbook(**{f"S{n}": [] for n in range(MAX_SHEETS + 1)}),
        "too_many_sheets",
    ),
    "deep templates": (lambda: "* " + "{{a|" * 5000 + "}}" * 5000, "too_deep"),
    "deep links": (lambda: "* " + "[[a|" * 500 + "]]" * 500, "too_much_markup"),
    "deep tags": (lambda: "* [[a]]" + "<b>" * 500 + "</b>" * 500, "too_much_markup"),
    "deep tables": (lambda: "{|\n|\n" * 5000, "too_deep"),
    "deep page": (lambda: "<!DOCTYPE html>" + "<div>" * 70 + "<p>a" * 90_000, "too_much_markup"),
    "open markup": (lambda: "* [[a]] " + "<b " * 12 + "x='a' " * 900, "too_much_markup"),
    "wide spans": (lambda: "{|\n" + "| colspan=9999 rowspan=9999 | a\n" * 99, "too_many_rows"),
}
