import json
import re
from html import unescape
from html.parser import HTMLParser
from urllib.parse import parse_qs, urlsplit

import mwparserfromhell
import pytest

from game.ui.embed.options import MAX_DECK_ADDRESS, EmbedOptions
from game.ui.embed.snippets import Platform, Snippets
from tests.ui.driver import Tab
from tests.ui.fakes import SITE

AWKWARD = "https://wiki.example/w/index.php?title=A b|c&copy=}}]]<i>\"'ñ~~~~__TOC__%2F#Part"


def maker(*taps, **options):
    tab = Tab("#embed", **options)
    tab.tap(*taps)
    return tab


def codes(tab):
    return [unescape(code) for code in re.findall(r"<pre [^>]*>([^<]*)</pre>", tab.html)]


def attributes(markup):
    found = {}
    parser = HTMLParser()
    parser.handle_starttag = lambda _, pairs: found.update(pairs)
    parser.feed(markup)
    return found


def preview(tab):
    return attributes(re.search(r"<iframe [^>]*>", tab.html)[0])


def asked(url):
    return {k: v for k, (v,) in parse_qs(urlsplit(url).query, keep_blank_values=True).items()}


def wiki_node(wikitext):
    (node,) = mwparserfromhell.parse(wikitext).nodes
    return node


# How each site finds the address in what was pasted
ADDRESS_IN = {
    Platform.HTML: lambda code: attributes(code[0])["src"],
    Platform.SCRIPT: lambda code: "?" + unescape(str(wiki_node(code[1]).get("data-options").value)),
    Platform.WIDGETS: lambda code: "?" + str(wiki_node(code[1]).get("options").value),
    Platform.IFRAMETAG: lambda code: unescape(str(wiki_node(code[1]).get("src").value)),
    Platform.DOKUWIKI: lambda code: re.split(r"[ |]", re.match(r"{{url>(.*?)}}", code[0])[1])[0],
    Platform.LINK: lambda code: str(wiki_node(code[0]).url),
}


@pytest.mark.parametrize("platform", Platform)
@pytest.mark.parametrize("language", ["en", "es"])
def test_an_awkward_deck_address_survives_every_kind_of_site(platform, language):
    tab = maker(f"embed-for-{platform}", "rules-scored", "embed-language-es", languages=[language])
    tab.type("embed-deck", AWKWARD)
    wanted = {"solo": "", "rules": "scored", "lang": "es", "deck": AWKWARD}
    theme = {} if platform is Platform.LINK else {"theme": "dark"}
    assert asked(ADDRESS_IN[platform](codes(tab))) == wanted | theme
    assert not re.search(r"~~~|__TOC__", "".join(codes(tab)))


def test_the_home_page_leads_to_it():
    tab = Tab()
    tab.tap("embed")
    assert tab.screen == "embed"


@pytest.mark.parametrize(("mode", "screen"), [("shared", "setup"), ("menu", "home")])
def test_the_link_opens_the_mode_that_was_chosen(mode, screen):
    link = codes(maker(f"embed-mode-{mode}", "embed-for-link"))[1]
    assert Tab(link.removeprefix(SITE)).screen == screen


def test_the_preview_shows_what_the_code_will():
    tab = maker("embed-theme-light", "embed-accent-blue")
    assert SITE + preview(tab)["src"] == attributes(codes(tab)[0])["src"]
    assert preview(tab)["src"] == "embed.html?solo&rules=classic&theme=light&accent=3366cc"


def test_the_preview_waits_for_a_pause_in_typing_and_is_then_a_new_frame():
    tab = maker()
    before = preview(tab)
    tab.type("embed-deck", "wiki.example/wiki/Orcs")
    assert preview(tab) == before
    tab.wait(1)
    assert asked(preview(tab)["src"])["deck"] == "https://wiki.example/wiki/Orcs"
    assert preview(tab)["id"] != before["id"]


def test_a_card_is_found_without_its_accents_and_embedded_alone():
    tab = maker("embed-mode-card", languages=["es"])
    tab.type("embed-search", "UNICO HERRERO")
    tab.tap("embed-card-only-smith-in-town")
    frame = attributes(codes(tab)[0])
    assert asked(frame["src"]) == {"card": "only-smith-in-town", "theme": "dark"}
    assert frame["height"] == "420"
    tab.type("embed-search", "zzzz")
    assert "Ninguna carta" in tab.text


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("deck", "my monsters", "not a web address"),
        ("deck", "javascript:alert(1.0)", "not a web address"),
        ("deck", "ftp://wiki.example/deck", "not a web address"),
        ("deck", "http://[", "not a web address"),
        ("deck", "https://wiki.example/" + "a" * MAX_DECK_ADDRESS, "too long"),
        ("accent", "#12345", "3 or 6"),
        ("accent", '"><b>', "3 or 6"),
    ],
)
def test_a_bad_value_is_explained_and_kept_out_of_the_code(name, typed, words):
    tab = maker()
    tab.type(f"embed-{name}", typed)
    assert words in re.search(f'id="embed-{name}-error"[^>]*>([^<]*)', tab.html)[1]
    assert name not in asked(attributes(codes(tab)[0])["src"])


def test_copying_takes_the_code_or_says_how_to():
    tab = maker("embed-for-script", "copy-2")
    assert tab.device.clipboard == codes(tab)[1]
    tab.device.clipboard = None
    tab.tap("copy-1")
    assert "copy it yourself" in tab.text


def test_the_choices_outlast_a_visit_home():
    tab = maker("embed-theme-light", "back", "embed")
    assert "embed-theme-light" in tab.pressed


def test_the_sites_own_address_is_escaped_too():
    snippets = Snippets("https://fans.example:8443/~o'neil/a%20b/", EmbedOptions("x"), "Play")
    page = "https://fans.example:8443/%7Eo%27neil/a%20b/embed.html?"
    assert f"'{page}'" in snippets.steps(Platform.SCRIPT)[0]
    assert json.loads(snippets.steps(Platform.IFRAMETAG)[0]) == {"domains": ["fans.example"]}
