import pytest

from game.decks.reading import library_for, read
from tests.decks.reading import CARDS, cards, lines, missions, problems, titles, types

PAGE = """\
{{Infobox
| name = Not a card
| image = [[File:Map.png]]
}}
__TOC__
'''Our town''' has many troubles.<ref>{{cite web
|title=Nor this}}</ref>

== Main characters ==
* '''[[Inés (mayor)|Doña Inés]]''' &ndash; “It’s fine,” she said.{{cn}}
<!--
* An old card
-->
== [[Bestiary|Beasts]] ==
=== Birds ===
# [[File:Rhea.jpg|20px]] The [[Ñandú]]: ¿Fast, ''tall''; rude?<ref name="a" />
== Places ==
{| class="wikitable sortable"
|-
! Image !! scope="col" | Name<ref>Local</ref> !! Description
|-
| [[File:Cafe.png|thumb|A caption]]
! scope="row" | {{lang|es|Café Olé}}
| style="color: red" | Closed on<br />Mondays.
|}
== See also ==
* [[Another town]]
[[Category:Towns]]
[[es:Nuestro pueblo]]
"""


def test_a_whole_page_gives_its_lists_and_tables():
    assert library_for(PAGE) == "mwparserfromhell"
    assert cards(PAGE) == CARDS
    assert problems(PAGE) == [("not_a_card", 6), ("skipped", 27)]


@pytest.mark.parametrize(
    ("item", "title", "line"),
    [
        ("[[Zork]]", "Zork", ""),
        ("[[Zork]]s", "Zorks", ""),
        ("[[Zork_the_Bold]]", "Zork the Bold", ""),
        ("[[Zork]] the Bold", "Zork the Bold", ""),
        ("[[Zork]], a grue", "Zork", "a grue"),
        ("[[Zork]] is a grue", "Zork", "is a grue"),
        ("[[Zork: The Return]] - a play", "Zork: The Return", "a play"),
        ("'''Zork:''' a grue", "Zork", "a grue"),
        ("'''''Zork'''''{{snd}}a grue", "Zork", "a grue"),
        ("''Zork'''s hat", "Zork's hat", ""),
        ("'''Zork", "Zork", ""),
        ("[https://a.example Zork]: a grue [https://b.example]", "Zork", "a grue"),
        ("{{ItemLink|Zork}}", "Zork", ""),
        ("{{sortname|Al|Zork}} {{flagicon|Oz}}", "Al Zork", ""),
        ("<span style='display: none'>9</span><b>Zork</b> &amp; Zim", "Zork & Zim", ""),
        ("<nowiki>[[Zork]]</nowiki>", "[[Zork]]", ""),
        ("<script>alert(1)</script>", "<script>alert(1)</script>", ""),
        ("[[Zork", "[[Zork", ""),
        ("Zork (voice: Al)", "Zork (voice: Al)", ""),
    ],
)
def test_an_item_gives_the_words_that_the_wiki_shows(item, title, line):
    assert lines(f"* {item}\n* [[Oz]]") == [(title, line), ("Oz", "")]


def test_terms_and_their_definitions_are_cards():
    text = "; Zork : a grue\n; [[Zim]]\n: small\n: and green\n* Oz\n*: far"
    assert lines(text) == [("Zork", "a grue"), ("Zim", "small and green"), ("Oz", "far")]


@pytest.mark.parametrize("form", ["; {}\n*", "'''{}'''\n*", "* {}\n**", "=={}==\n#"])
def test_a_label_above_a_list_names_its_type(form):
    text = f"{form.format('Events')} [[Zork]]\n{form.format('Places')} [[Oz]]"
    assert types(text) == [("Zork", "event"), ("Oz", "place")]


@pytest.mark.parametrize(
    "text",
    [
        "{{columns-list|colwidth=20em|\n* [[Zork]]\n* [[Zim]]\n* [[Oz]]\n}}",
        "{{div col}}\n* [[Zork]]\n** [[Zim]]\n* [[Oz]]\n{{div col end}}",
        "{|\n|\n* [[Zork]]\n* [[Zim]]\n| valign=top |\n* [[Oz]]\n|}",
        "<gallery>\nFile:1.png|[[Zork]]\n2.png|link=Zim|Zim\nFile:Oz.png\n</gallery>",
        "{|\n| [[Zork]] || [[Zim]] || [[Oz]]\n|}",
        "{|\n|\n{|\n! Name\n|-\n| Zork\n|-\n| Zim\n|-\n| Oz\n|}\n|}",
        "{|\n! Pokémon !! Level\n|-\n| Zork || 1\n|-\n| Zim || 2\n|-\n| Oz || 3",
        "{|\n| '''Name''' || '''Text'''\n|-\n| Zork ||\n|-\n| Zim ||\n|-\n| Oz ||\n|}",
        "[[Zork]]\n[[Zim]]\nOz",
        "== Monsters ==\nThese are they.\nZork\n== More ==\n[[Zim]]\n* Oz",
        "{|\n! Name !! Text\n|-\n! Zork !! loud\n|-\n| Zim\n|-\n| Oz\n|}",
        "{|\n! Zork\n|-\n! Zim\n|-\n! Oz\n|}",
        "{{Unclosed\n* [[Zork]] <ref>\n* Zim <div>\n* Oz",
    ],
)
def test_other_layouts_give_the_same_cards(text):
    assert titles(text) == ["Zork", "Zim", "Oz"]


def test_spans_keep_cells_under_their_headings():
    text = """{|
! rowspan=2 | Type !! rowspan=2 | Name !! colspan=2 | Stats
|-
! Speed !! Description
|-
| rowspan="2" | Event || [[Z|Zork]] || 1 || Loud.
|-
| Zim || 2 || {{nowrap|Quiet.}}
|-
! colspan=4 | Places
|-
| || Oz || colspan=2 | 3
|}"""
    assert cards(text) == [
        ("Zork", "event", "Loud."),
        ("Zim", "event", "Quiet."),
        ("Oz", "place", ""),
    ]


def test_a_page_may_bring_missions():
    assert missions("== Cards ==\n* Zork\n== Missions ==\n* I said: '''go'''.") == ["I said: go."]


def test_problems_name_the_line_of_the_page():
    text = "<!-- a\nb -->\n{{Box\n|a=1\n}}\n* [[Zork]]\n* {{cn}}\n"
    text += "{|\n! Name !! Type\n|-\n| || event\n|}"
    assert problems(text) == [("no_title", 7), ("no_title", 11)]


def test_a_table_may_hold_the_address_of_an_image():
    [card] = read("{|\n! Name !! Image\n|-\n| Zork || https://a.example/z_1.png\n|}").deck.excuses
    assert card.image == "https://a.example/z_1.png"
