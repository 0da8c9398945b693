import json
from urllib.parse import parse_qsl, urlsplit

import pytest

from game.decks.custom import Credit
from game.decks.fetching import import_address
from game.decks.limits import MAX_BYTES, MAX_CARDS
from game.decks.problems import Refused
from game.decks.steps import Install
from game.ui.decks.wording import describe
from tests.decks.reading import CARDS, HEADER, cards_of, workbook

SITE = "https://wiki.example"
TOWN = (
    "== Café folk ==\n* [[zork]]\n=== More ===\n* [[File:Zim.png]] [[Zim]]\n== Places ==\n* [[Oz]]"
)
NAMESPACES = {"Category": 14, "Categoría": 14, "File": 6, "Template": 10}


class Wiki:
    """Answers as MediaWiki's API does in format 2."""

    def __init__(self, api=f"{SITE}/w/api.php"):
        self.api, self.asked, self.files = api, [], {}
        self.pages = {"Our town/A & B?": TOWN, "Town": TOWN}
        self.redirects = {"Zork": {"to": "Zork I"}, "Spots": {"to": "Town", "tofragment": "Places"}}
        self.members = {}
        self.images = {"Zork I": f"{SITE}/zork.png", "File:Zim.png": "//wiki.example/zim.png"}

    def answer(self, url):
        self.asked.append(url)
        if url.partition("?")[0] != self.api:
            return self.files.get(url)
        query = dict(parse_qsl(urlsplit(url).query))
        assert (query["origin"], query["formatversion"]) == ("*", "2")
        return json.dumps(self.listing(query) if "list" in query else self.about(query)).encode()

    def listing(self, query):
        titles, start = self.members.get(query["cmtitle"], []), int(query.get("cmcontinue", 0))
        end = start + int(query["cmlimit"])
        members = [{"ns": self.namespace(title), "title": title} for title in titles[start:end]]
        more = {"continue": {"cmcontinue": str(end), "continue": "-||"}} if titles[end:] else {}
        return {"query": {"categorymembers": members}, **more}

    def about(self, query):
        titles = query.get("titles", "Town").split("|")
        assert len(titles) <= 50
        normal = {title: title[:1].upper() + title[1:] for title in titles}
        moved = [{"from": t, **self.redirects[t]} for t in normal.values() if t in self.redirects]
        final = [self.redirects.get(title, {"to": title})["to"] for title in normal.values()]
        answer = {
            "normalized": [{"from": old, "to": new} for old, new in normal.items() if old != new],
            "redirects": moved,
            "pages": [self.page(title, query["prop"]) for title in final],
            "general": {"sitename": "Zorkpedia"},
            "rightsinfo": {"text": "CC BY-SA"},
        }
        return {"batchcomplete": True, "query": answer}

    def page(self, title, wanted):
        page = {"ns": self.namespace(title), "title": title, "fullurl": f"{SITE}/wiki/Town"}
        if "revisions" in wanted and title in self.pages:
            page["revisions"] = [{"slots": {"main": {"content": self.pages[title]}}}]
        if wanted == "pageimages" and title in self.images:
            page["thumbnail"] = {"source": self.images[title]}
        if wanted == "imageinfo" and title in self.images:
            page["imageinfo"] = [{"thumburl": self.images[title]}]
        return page

    def namespace(self, title):
        return NAMESPACES.get(title.partition(":")[0], 0)

    def imported(self, address):
        steps, body = import_address(address), None
        try:
            while step := steps.send(body):
                body = (
                    self.asked.append(step) if isinstance(step, Install) else self.answer(step.url)
                )
        except StopIteration as stop:
            return stop.value

    def titles(self, address):
        return [title for title, _, _ in cards_of(self.imported(address))]

    def refusal(self, address):
        with pytest.raises(Refused) as caught:
            self.imported(address)
        assert describe(caught.value.problem)
        return caught.value.problem.code


@pytest.fixture
def wiki():
    return Wiki()


@pytest.mark.parametrize(
    ("address", "api"),
    [
        (f"{SITE}/wiki/Town", f"{SITE}/w/api.php"),
        (f"{SITE}/wiki/Our_town/A_%26_B%3F", f"{SITE}/w/api.php"),
        (" wiki.example/wiki/town ", f"{SITE}/w/api.php"),
        ("http://wiki.example/wiki/Town?action=edit#top", f"{SITE}/w/api.php"),
        ("https://zork.fandom.com/wiki/Town?so=search", "https://zork.fandom.com/api.php"),
        ("https://zork.fandom.com/es/wiki/Town", "https://zork.fandom.com/es/api.php"),
        (f"{SITE}/w/Town", f"{SITE}/api.php"),
        (f"{SITE}/w/index.php?title=Our+town/A+%26+B%3F", f"{SITE}/w/api.php"),
        (f"{SITE}/index.php?curid=7", f"{SITE}/api.php"),
        (f"{SITE}/wiki/index.php/Town", f"{SITE}/wiki/api.php"),
        ("http://127.0.0.1:8080/index.php/Town", "http://127.0.0.1:8080/api.php"),
    ],
)
def test_a_usual_address_leads_straight_to_the_api(address, api):
    wiki = Wiki(api)
    assert wiki.titles(address) == ["zork", "Zim", "Oz"]
    assert wiki.asked[0].startswith(api)
    assert wiki.asked[1].startswith(f"{api}?action=parse")


@pytest.mark.parametrize("path", ["/wiki/Town", "/Town", "/view/Town"])
def test_the_api_is_looked_for_in_the_other_usual_places(path):
    assert Wiki(f"{SITE}/mediawiki/api.php").titles(SITE + path) == ["zork", "Zim", "Oz"]


def test_a_page_that_can_be_read_says_where_its_api_is():
    wiki = Wiki(f"{SITE}/odd/api.php")
    html = '<!DOCTYPE html>"wgPageName":"Town"<link rel="EditURI" href="/odd/api.php?action=rsd">'
    wiki.files[f"{SITE}/"] = html.encode()
    assert wiki.titles(f"{SITE}/") == ["zork", "Zim", "Oz"]


def test_a_page_brings_its_name_credit_and_thumbnails(wiki):
    deck = wiki.imported(f"{SITE}/wiki/Town").deck
    assert deck.name == "Town"
    assert deck.source == Credit("Town, Zorkpedia", f"{SITE}/wiki/Town", "CC BY-SA")
    assert [card.image for card in deck.excuses] == [f"{SITE}/zork.png", f"{SITE}/zim.png", ""]


@pytest.mark.parametrize("anchor", ["Café_folk", "Caf%C3%A9_folk", "Caf.C3.A9_folk"])
def test_an_anchor_picks_a_section_with_its_subsections(wiki, anchor):
    assert wiki.titles(f"{SITE}/wiki/Town#{anchor}") == ["zork", "Zim"]


def test_a_section_keeps_the_type_of_the_one_that_it_is_in(wiki):
    wiki.pages["Town"] = "== Events ==\n* Zim\n=== Big ===\n* Zork"
    assert cards_of(wiki.imported(f"{SITE}/wiki/Town#Big")) == [("Zork", "event", "")]


def test_an_article_with_no_list_has_no_cards(wiki):
    wiki.pages["Town"] = "The '''Town''' lies in [[Oz]]. It is damp.\n\nIt has a mill."
    assert wiki.refusal(f"{SITE}/wiki/Town") == "no_cards"


def test_a_redirect_may_lead_to_a_section(wiki):
    assert cards_of(wiki.imported(f"{SITE}/wiki/Spots")) == [("Oz", "place", "")]


def test_a_category_gives_all_its_pages_and_reports_its_other_members(wiki):
    names = [f"Zim {n}" for n in range(600)]
    wiki.members["Categoría:Monstruos"] = [
        "Category:Big",
        "Template:Box",
        *names,
        "Zork I",
        "Oz (place)",
    ]
    reading = wiki.imported(f"{SITE}/wiki/Categor%C3%ADa:Monstruos#mw-pages")
    *monsters, last = cards_of(reading)
    assert monsters == [(name, "monster", "") for name in [*names, "Zork I"]]
    assert last == ("Oz", "place", "")
    assert (reading.deck.name, reading.deck.excuses[-2].image) == ("Monstruos", f"{SITE}/zork.png")
    assert [problem.code for problem in reading.problems] == ["subcategory", "not_a_card"]
    assert Install("mwparserfromhell") not in wiki.asked


def test_a_category_of_categories_gives_their_pages_once(wiki):
    wiki.members["Category:All"] = ["Category:Events", "Category:Places"]
    wiki.members |= {"Category:Events": ["Zork"], "Category:Places": ["Oz", "Zork", "Category:All"]}
    reading = wiki.imported(f"{SITE}/wiki/Category:All")
    assert cards_of(reading) == [("Zork", "event", ""), ("Oz", "place", "")]


def test_a_huge_category_is_refused_without_reading_it_all(wiki):
    wiki.members["Category:All"] = [f"Zim {n}" for n in range(10 * MAX_CARDS)]
    assert wiki.refusal(f"{SITE}/wiki/Category:All") == "too_many_cards"
    assert len(wiki.asked) == 6


def test_a_page_may_hold_a_deck_as_json(wiki):
    wiki.pages["Deck.json"] = '{"excuses": ["Zork"]}'
    wiki.files[f"{SITE}/wiki/Deck.json"] = b"<!DOCTYPE html>"
    assert wiki.titles(f"{SITE}/wiki/Deck.json") == ["Zork"]


def test_a_wiki_that_stops_answering_costs_only_the_thumbnails(wiki):
    answer = wiki.answer
    wiki.answer = lambda url: None if "image" in url else answer(url)
    reading = wiki.imported(f"{SITE}/wiki/Town")
    assert len(reading.deck.excuses) == 3
    assert [problem.code for problem in reading.problems] == ["no_thumbnails"]


def test_a_private_wiki_gives_its_reason(wiki):
    wiki.about = lambda _: {"error": {"code": "readapidenied", "info": "You need read permission."}}
    assert wiki.refusal(f"{SITE}/wiki/Town") == "wiki_refused"


@pytest.mark.parametrize(
    ("address", "code"),
    [
        (f"{SITE}/wiki/Nowhere", "no_such_page"),
        (f"{SITE}/wiki/Category:Nothing", "no_such_page"),
        (f"{SITE}/wiki/Town#Nowhere", "no_such_section"),
        (f"{SITE}/", "whole_wiki"),
        (f"{SITE}/gone.csv", "unreachable"),
        (f"{SITE}/huge.csv", "too_big"),
        ("https://blog.example/post", "web_page"),
        ("javascript:alert(1)", "bad_address"),
        ("file:///deck.csv", "bad_address"),
        ("https://user:word@wiki.example/wiki/Town", "bad_address"),
        ("https://[", "bad_address"),
        ("", "bad_address"),
    ],
)
def test_a_failure_names_its_cause(wiki, address, code):
    wiki.files = {
        "https://blog.example/post": b"<html>",
        f"{SITE}/huge.csv": b"a" * (MAX_BYTES + 1),
    }
    assert wiki.refusal(address) == code


@pytest.mark.parametrize(
    ("address", "direct"),
    [
        (f"{SITE}/wiki/Our%20deck.xlsx?key=secret", f"{SITE}/wiki/Our%20deck.xlsx?key=secret"),
        (f"{SITE}/download?key=secret", f"{SITE}/download?key=secret"),
        (
            "https://github.com/a/b/blob/main/d.xlsx",
            "https://raw.githubusercontent.com/a/b/main/d.xlsx",
        ),
        (
            "https://docs.google.com/spreadsheets/d/secret/edit#gid=7",
            "https://docs.google.com/spreadsheets/d/secret/export?format=csv&gid=7",
        ),
    ],
)
def test_a_file_is_fetched_once_and_credited_without_its_secrets(wiki, address, direct):
    wiki.files[direct] = workbook(Sheet=[HEADER, *CARDS])
    reading = wiki.imported(address)
    assert cards_of(reading) == CARDS
    assert wiki.asked == [direct, Install("openpyxl")]
    assert reading.deck.source.name == urlsplit(address).netloc
    assert "secret" not in reading.deck.source.url
