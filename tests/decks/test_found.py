"""Lists as other sites and programs write them."""

import json

import pytest

from game.decks.reading import read
from tests.decks.reading import FOUND, expected_titles, lines, problems, refusal, titles, types

THREE = ["Zork", "Zim", "Oz"]


@pytest.mark.parametrize("path", FOUND, ids=lambda path: path.name)
def test_a_file_gives_its_titles_saved_or_pasted(path):
    text = path.read_text(encoding="utf-8")
    assert titles(path.read_bytes(), path.name) == expected_titles(path)
    assert titles(text) == titles(text.replace("\n", "\r\n")) == expected_titles(path)


@pytest.mark.parametrize(
    "form",
    [
        "[3/12/26, 9:0{n}:02\u202fPM] Ana María: {title}",
        "\u200e[12.03.26, 10:1{n}:02] +34 600 11 22 33: {title} <This message was edited>",
        "12/3/26, 9:0{n} p.\xa0m. - Ana: {title}",
        "12/03/2026 10:1{n} - Ana: {title}",
        "[10:1{n}, 12/03/2026] Ana: {title}",
        "[10:1{n}] <ana> {title}",
        "[10:1{n} AM] Ana: {title}",
        "2026-03-12 10:1{n}:00 Ana: {title}",
        "Ana — Today at 10:1{n} AM\n{title}",
        "Ana — 12/03/2026 10:1{n}\n{title} (edited)",
        "Ana, [12.03.2026 10:1{n}]\n{title}\n",
        "Ana Lee\n  10:1{n} AM\n{title}\n:joy:\n2",
        "[10:1{n} AM] Ana Lee\n{title}",
        "Ana Lee  [10:1{n} AM]\n{title}",
    ],
)
def test_a_chat_gives_its_messages(form):
    text = "\n".join(form.format(n=n, title=title) for n, title in enumerate(THREE))
    assert titles(text) == THREE


def test_a_chats_notices_are_reported():
    text = (
        "12/03/2026, 10:14 - Ana added Bo\n12/03/2026, 10:15 - Ana: Zork: loud\nZim\n"
        "12/03/2026, 10:16 - Bo: This message was deleted\n12/03/2026, 10:17 - Bo: Oz"
    )
    assert lines(text) == [("Zork", "loud"), ("Zim", ""), ("Oz", "")]
    assert problems(text) == [("not_a_card", 1), ("not_a_card", 4)]


def test_cards_that_speak_of_times_are_no_chat():
    cards = ["Lunch at 12:30", "The goose", "The train at 9:15", "The lift", "A mug"]
    assert titles("\n".join(cards)) == cards


def test_anki_says_which_columns_are_its_own():
    text = "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n"
    text += 'x1;All::Oz;<b>Zork</b>;"Loud;<br>rude&nbsp;too"\nx2;All::Oz;{{c1::Zim}} [sound:a.mp3];'
    assert lines(f"```\n{text}\n```") == lines(text)
    assert titles("#separator:tab\n#deck column:1\nOz,Zork\nOz,Zim") == ["Zork", "Zim"]
    assert (read(text).deck.name, lines(text)) == ("Oz", [("Zork", "Loud; rude too"), ("Zim", "")])


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(
            [{"name": "A", "white": [{"text": t}], "black": [{"text": "Why?"}]} for t in THREE]
        ),
        json.dumps({"white": THREE, "black": ["Why?"], "packs": [{"name": "A", "white": [0, 1]}]}),
        json.dumps(
            {"calls": [{"text": ["I like ", "."]}], "responses": [{"text": [t]} for t in THREE]}
        ),
        json.dumps(
            [{"cardType": "Q", "text": "Why?"}, *({"cardType": "A", "text": t} for t in THREE)]
        ),
        json.dumps([{"content": "Why?", "pick": 1}, *({"content": t} for t in THREE)]),
        "Prompt,Why?\nResponse,Zork\nResponse,Zim\nResponse,Oz",
        "Type,Text\nBlack,Why?\nWhite,Zork\nWhite,Zim\nWhite,Oz",
        "Black cards:\nWhy?\nWhite cards:\nZork\nZim\nOz",
        "Zork\n____ ate my homework.\nZim\nNews: _ is back!\nOz",
    ],
)
def test_prompts_are_left_out_and_reported(text):
    assert titles(text) == THREE
    assert ("prompts", 0) in problems(text)


def test_a_file_of_prompts_alone_is_refused_as_such():
    assert refusal("I like ___.\nWhy ___?") == "prompts"
    assert titles("snake_case\n_why_ not\n__init__ it") == ["snake_case", "_why_ not", "init it"]


@pytest.mark.parametrize(
    "text",
    [
        "<tabber>\nA=\n* [[Zork]]\n|-|\nB=* [[Zim]]\n|-|C={|\n! Name\n|-\n| Oz\n|}\n</tabber>",
        "<center><gallery>a.png|Zork\nb.png|Zim\nc.png|Oz</gallery></center>",
        "<div>{|\n! Name\n|-\n| Zork\n|-\n| Zim\n|-\n| Oz\n|}</div>",
        "{{Scroll|height=9em|content=\n* [[Zork]]{{cn}}\n* [[Zim]]\n* Oz}}",
        "{{Two columns\n|left=\n* [[Zork]]\n* [[Zim]]\n|right=\n* Oz\n}}",
        "{{Infobox|powers=\n* Flight\n}}\n* [[Zork]]\n* [[Zim]]\n* Oz",
        "==Zork==\nHe is loud.\n==Zim==\nHe is small.\n==Oz==\nFar.\n==History==\n* 1.2: new",
        (
            "==Beasts==\n===[[Zork]]===\nHe is loud.\n* Speed: 3\n===Zim===\nSmall one.\n* Speed: 4"
            "\n=== Oz ===\n[[File:Oz.png|thumb]]\n* Speed: 5"
        ),
        "== Attic ==\nIt is high.\n* Zork\n== Den ==\nIt is low.\n* Zim\n* Oz",
        "== Costs ==\n{|\n! Level !! Gold\n|-\n| 1 || 5\n|}\n== All ==\n* Zork\n* Zim\n* Oz",
        "* [[Zork]]\n* Zim\n* Oz\n== Version history ==\n* Added Zork\n== Tips ==\n* Run away",
        (
            "{|\n!colspan=2|Name!!rowspan=2|HP\n|-\n!English!!Japanese\n|-\n| Zork || a || 1\n|-"
            "\n| Zim || b || 2\n|-\n| Oz || c || 3\n|}"
        ),
        (
            "{|\n! Rarity !! Pet !! Area\n|-\n| Rare || Zork || Fen\n|-\n| Rare || Zim || Fen\n|-"
            "\n| Rare || Oz || Hill\n|}"
        ),
        "## Zork\nHe is loud.\n\n## Zim\nHe is small.\n\n## Oz\nIt is far.",
    ],
)
def test_other_pages_of_these_kinds(text):
    assert titles(text) == THREE


def test_a_heading_takes_its_first_sentence_and_its_groups_type():
    text = "== Monsters ==\n=== Zork ===\nHe is loud. Very.\n=== Zim ===\nHe is small."
    assert lines(text) == [("Zork", "He is loud."), ("Zim", "He is small.")]
    assert types(text) == [("Zork", "monster"), ("Zim", "monster")]


@pytest.mark.parametrize(
    "hidden",
    [
        "{{:Beasts}}",
        "{{#invoke:Beasts|all}}",
        "{{Beast|1st=Zim}}\n{{Beast|1st=Oz}}\n{{Beast|1st=Ix}}",
        "{|\n! Name\n{{Beast row|Zim}}\n|}",
    ],
)
def test_wikitext_says_when_templates_hide_its_cards(hidden):
    assert refusal(f"== Beasts ==\n{hidden}") == "hidden_by_templates"
    assert "hidden_by_templates" in dict(problems(f"* [[Zork]]\n{hidden}"))
