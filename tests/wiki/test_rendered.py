"""Pages that only the wiki can expand, read by their address, as saved and as copied."""

from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

import pytest

from game.decks.corrections import AS_GUESSED, Choices
from game.decks.fetching import import_address
from game.decks.reading import read
from game.decks.steps import Get
from tests.browser.tapping import tap, wait_until_ready
from tests.decks.reading import FOUND, cards_of, expected_titles
from tests.wiki.fandom import PICTURED

WIKITEXTS = [path for path in FOUND if path.suffix == ".wiki"]
TEMPLATES = {
    "Lh": "[[{{{1}}} Lighthouse|{{{1}}}]]",
    "SortKeyName": '<span style="display:none">{{{2}}}, {{{1}}}</span>[[{{{1}}} {{{2}}}]]',
    "Cols": '<div style="column-count:{{{1}}}">\n{{{2}}}\n</div>',
    "Top": '{| class="wikitable"\n! Picture !! Beast !! Description',
    "Row": "|-\n| [[File:{{{1}}}.png|40px]] || [[{{{1}}}]]<ref>Book 1</ref> || {{{2}}}",
    "Bottom": "|}",
    "Face": '<div class="face">[[File:Mire Toad.png|60px|link={{{1}}}]]<br>[[{{{1}}}]]</div>',
    "Infobox": '{| class="infobox"\n! Region\n| Fens\n|-\n! Ruler\n| Nobody\n|}',
    "Navbox": '<div class="navbox">\n* [[Fens]]\n* [[Hills]]\n</div>',
}
SALTMARSH = "Saltmarsh: The Return"
BUILT = """{{Infobox}}
'''Saltmarsh''' is a play.
== Monsters ==
{{Top}}
{{Row|Bog Lurker|Waits.}}
{{Row|Shy Newt|Hides.}}
{{Bottom}}
== Places ==
<tabber>
North={{cols|2|
* [[Old Mill]]: Damp.
* The Sluice
}}
|-|South=
; Eel Market : Loud.
</tabber>
== People ==
<div>{{Face|Warden Ash}}{{Face|Piper Nan}}{{Face|Hob}}</div>
== See also ==
* [[Saltmarsh]]
<references />
{{Navbox}}"""
BUILT_CARDS = [
    ("Bog Lurker", "monster", "Waits."),
    ("Shy Newt", "monster", "Hides."),
    ("Old Mill", "place", "Damp."),
    ("The Sluice", "place", ""),
    ("Eel Market", "place", "Loud."),
    *((name, "person", "") for name in ("Warden Ash", "Piper Nan", "Hob")),
]


@pytest.fixture(scope="module", autouse=True)
def pages(wiki):
    templates = {f"Template:{name}": text for name, text in TEMPLATES.items()}
    found = {path.stem: path.read_text(encoding="utf-8") for path in WIKITEXTS}
    linked = "\n".join(f"* [[{name}]]" for name in PICTURED)
    wiki.write(templates | found | {SALTMARSH: BUILT, "Linked": linked, "Bare": "Zork\nZim\nOz"})


def download(url):
    try:
        with build_opener(ProxyHandler({})).open(url) as answer:
            return answer.read()
    except URLError:
        return None


def imported(address, choices=AS_GUESSED):
    steps, body = import_address(address, choices), None
    try:
        while step := steps.send(body):
            body = download(step.url) if isinstance(step, Get) else None
    except StopIteration as stop:
        return stop.value


def titles(reading):
    return [title for title, _, _ in cards_of(reading)]


@pytest.mark.parametrize("path", WIKITEXTS, ids=lambda path: path.stem)
def test_a_rendered_page_gives_the_cards_that_its_wikitext_does(wiki, path):
    assert titles(imported(wiki.address_of(path.stem))) == expected_titles(path)


def test_templates_and_tabs_are_read_as_they_are_shown(wiki):
    reading = imported(wiki.address_of(SALTMARSH))
    assert cards_of(reading) == BUILT_CARDS
    assert (reading.deck.name, reading.deck.source.name) == (
        SALTMARSH,
        f"{SALTMARSH}, Dungeon Wiki",
    )
    assert reading.deck.excuses[0].image.endswith("/330px-Bog_Lurker.png")
    used = {part.key: part.used for part in reading.parts}
    assert used == dict.fromkeys(("monsters", "north", "south", "people"), True) | {
        "see-also": False
    }


def test_an_anchor_or_a_choice_picks_a_tab(wiki):
    address = wiki.address_of(SALTMARSH)
    assert titles(imported(f"{address}#South")) == ["Eel Market"]
    chosen = Choices.parse("off:monsters,off:north,off:people,on:see-also")
    assert titles(imported(address, chosen)) == ["Eel Market", "Saltmarsh"]


def test_the_same_page_once_saved_gives_the_same_cards(wiki):
    assert cards_of(read(download(wiki.address_of(SALTMARSH)), "Saltmarsh.html")) == BUILT_CARDS


def test_its_wikitext_says_that_templates_hide_cards():
    assert "hidden_by_templates" in [problem.code for problem in read(BUILT).problems]


def test_a_picture_that_is_not_free_is_asked_for_too(wiki):
    assert all(card.image for card in imported(wiki.address_of("Linked")).deck.excuses)
    asked = "action=query&prop=pageimages&format=json&titles=Reed_Wraith"
    assert b"thumbnail" not in download(f"{wiki.url}/w/api.php?{asked}")


def test_bare_lines_that_the_wiki_runs_together_are_still_a_list(wiki):
    assert titles(imported(wiki.address_of("Bare"))) == ["Zork", "Zim", "Oz"]


def test_a_page_copied_from_the_browser_gives_the_same_cards(wiki, site, new_context):
    game = new_context().new_page()
    game.goto(f"{site}#decks/import")
    wait_until_ready(game)
    article = game.context.new_page()
    article.goto(wiki.address_of(SALTMARSH))
    article.evaluate("getSelection().selectAllChildren(document.querySelector('#mw-content-text'))")
    article.keyboard.press("ControlOrMeta+C")
    article.close()
    game.locator("#pasted").press("ControlOrMeta+V")
    tap(game, "read")
    assert game.locator(".card-title").all_text_contents() == [card[0] for card in BUILT_CARDS]
