import pytest

from game.decks.custom import Credit
from game.decks.reading import import_copied, library_for, read
from game.decks.steps import at_once
from tests.decks.reading import CARDS, HEADER, cards, cards_of, lines, refusal, table, titles

ROWS = "".join("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in [HEADER, *CARDS])
SAVED = """<!-- saved from url=(0030)https://wiki.example/wiki/Town -->
<!DOCTYPE html><html><head><title>Beasts | Zorkpedia</title><script>let a = "<li>No"</script>
<link rel="canonical" href="https://wiki.example/wiki/Town"></head>
<body><nav><ul><li>Home<li>Log in</ul></nav><h1>Beasts</h1><div id="mw-content-text">
<aside class="portable-infobox"><h2>Facts</h2><ul><li>Damp</ul></aside>
<div class="wds-tabs__wrapper"><ul><li>Big<li>Small</ul></div>
<div class="wds-tab__content"><ul><li><img src="./a_files/z.png" srcset="//img.example/z.png 2x">
<a href="/wiki/Zork" title="Zork">Zork</a>, a grue<sup class="reference">[1]</sup></ul></div>
<div class="wds-tab__content" style="display: none"><ol><li><b>Zim: </b>small &amp; green</ol></div>
</div><ul><li>Privacy</ul></body></html>"""


def test_a_saved_page_gives_what_its_article_shows():
    reading = read(SAVED.encode(), "page.html")
    assert cards_of(reading) == [("Zork", "monster", "a grue"), ("Zim", "monster", "small & green")]
    assert [part.name for part in reading.parts] == ["Big", "Small"]
    assert reading.deck.excuses[0].image == "https://img.example/z.png"
    assert reading.deck.name == "Beasts"
    assert reading.deck.source == Credit("Beasts | Zorkpedia", "https://wiki.example/wiki/Town")
    assert library_for(SAVED) is None


@pytest.mark.parametrize(
    "html",
    [
        f"<table>{ROWS}</table>",
        f"<meta charset='utf-8'><google-sheets-html-origin><style>td {{}}</style><table>{ROWS}",
        f"<html><body><![if !mso]><![odd[]]><table><!--StartFragment-->{ROWS}</table>",
        f"<table><tr><td><table>{ROWS}</table></td></tr></table>",
    ],
)
def test_a_table_is_read_as_a_sheet_is(html):
    assert cards(html) == CARDS


@pytest.mark.parametrize(
    "html",
    [
        "<ul><li>Zork<ul><li>Zim</ul><li><p>Oz</ul>",
        '<meta><b style="font-weight:normal"><ul><li><p>Zork</p></li><li>Zim<li>Oz</ul></b>',
        "<p>Zork<br>Zim<br>Oz</p>",
        "<table><tr><th>Name<th>Powers<tr><th>Zork<td><ul><li>Bite</ul><tr><th>Zim<td><tr><th>Oz",
        '<div class="quote"><a>Al</a> said so</div><p>So.</p>' * 3 + "<ul><li>Zork<li>Zim<li>Oz",
        "<dl><dt>Zork<dd>loud<dt>Zim<dt>Oz</dl>",
        "<h2>Zork</h2><p>Loud.<h2>Zim</h2><p>Small.<h2>Oz</h2><p>Far.",
        "<div>"
        + "".join(f'<div class="c"><h3>{t}</h3><a>More</a></div>' for t in ("Zork", "Zim", "Oz")),
        "<div>" * 500 + "</div>" * 500 + "<ul><li>Zork<li>Zim<li>Oz<a href=",
    ],
)
def test_other_markup_gives_the_same_cards(html):
    assert titles(html) == ["Zork", "Zim", "Oz"]


def test_escaped_markup_stays_text():
    assert lines("<ul><li>&lt;b&gt;Zork&#999999999999;</ul>")[0][0].startswith("<b>Zork")


def test_a_page_with_no_list_is_refused():
    assert refusal("<html><h1>Sign in</h1><p>You must sign in first.</p>") == "web_page"
    assert refusal("<html>" + "<i>" * 500_000) == "too_much_markup"


def test_what_is_copied_is_read_from_its_html_unless_that_has_no_cards():
    assert cards_of(at_once(import_copied("all run\ttogether", f"<table>{ROWS}"))) == CARDS
    assert cards_of(at_once(import_copied(table([HEADER, *CARDS]), "<h1>Ours</h1>"))) == CARDS
