"""Imports a page or a category through a wiki's API."""

from contextlib import suppress
from typing import Any

from game.decks.assembling import first_reading
from game.decks.corrections import Choices
from game.decks.custom import Credit
from game.decks.documents import read_document
from game.decks.drafts import Draft, Drafts, Reading, Standing
from game.decks.formats.items import without_type
from game.decks.formats.json_text import looks_like_json, parse_json
from game.decks.formats.lines import with_plain_line_ends
from game.decks.formats.web_page import read_rendered
from game.decks.kinds import MISSION, Kind, kind_mentioned, kind_named
from game.decks.limits import MAX_CARDS, MAX_NAME, too_many_cards
from game.decks.problems import Code, Refused
from game.decks.steps import WIKITEXT, Install, Steps
from game.decks.text import cut, quoted
from game.decks.wiki.addresses import WikiPage
from game.decks.wiki.api import ask, continuation, records_at, text_at
from game.decks.wiki.thumbnails import Thumbnails
from game.model.cards import CardType

FILES, CATEGORIES = "6", "14"
# Talk, user, project, template and help pages. A wiki's own namespaces have higher numbers.
_HOUSEKEEPING = frozenset(map(str, (*range(1, 14), 15, 828)))
MAX_SUBCATEGORIES = 20
MAX_REQUESTS = 30

_ABOUT_A_PAGE = {
    "redirects": "1",
    "prop": "revisions|info",
    "rvprop": "content",
    "rvslots": "main",
    "inprop": "url",
    "meta": "siteinfo",
    "siprop": "general|rightsinfo",
}

_RENDERED = {
    "action": "parse",
    "prop": "text",
    "disableeditsection": "1",
    "disablelimitreport": "1",
    "disabletoc": "1",
}


def import_page(page: WikiPage, choices: Choices) -> Steps[Reading | None]:
    """None if no wiki answers."""
    for api in page.apis:
        if answer := (yield from ask(api, _ABOUT_A_PAGE | page.query)):
            if not any(page.query.values()):
                raise Refused(Code.WHOLE_WIKI)
            found = yield from _drafts(api, page, answer)
            return (yield from first_reading(found, choices, Thumbnails(api).add))
    return None


def _drafts(api: str, asked: WikiPage, answer: dict[str, Any]) -> Steps[Drafts]:
    page = next(iter(records_at(answer, "query", "pages")), {})
    title = text_at(page, "title")
    is_category = text_at(page, "ns") == CATEGORIES
    name = title if text_at(page, "ns") == "0" else title.partition(":")[2].strip()
    found = Drafts(cut(name, MAX_NAME), source=_credit(answer, page))
    text = text_at(page, "revisions", 0, "slots", "main", "content")
    text = text or text_at(page, "revisions", 0, "content")
    if is_category:
        yield from _read_category(api, title, found)
    elif text:
        section = asked.section or text_at(answer, "query", "redirects", 0, "tofragment")
        which = {"oldid": asked.query["revids"]} if "revids" in asked.query else {"page": title}
        yield from _read_page(api, which, text, section, found)
    # A category may have members but no page of its own.
    if not (found.cards or "revisions" in page):
        raise Refused(Code.NO_SUCH_PAGE, value=quoted(title or "".join(asked.query.values())))
    return found


def _credit(answer: dict[str, Any], page: dict[str, Any]) -> Credit:
    site = text_at(answer, "query", "general", "sitename")
    name = ", ".join(filter(None, (text_at(page, "title"), site)))
    return Credit(name, text_at(page, "fullurl"), text_at(answer, "query", "rightsinfo", "text"))


def _read_page(
    api: str, which: dict[str, str], text: str, section: str, found: Drafts
) -> Steps[None]:
    """As the wiki shows it. Its wikitext serves if the wiki will not render it."""
    if looks_like_json(text):
        read_document(parse_json(text), found)
        return
    html = ""
    with suppress(Refused):
        html = text_at((yield from ask(api, _RENDERED | which)), "parse", "text")
    if html:
        read_rendered(html, found, _kind(found.name), section)
        # A wiki runs bare lines together, so only the wikitext shows that they are a list.
        if "{{" in text or any(block.standing is Standing.CARDS for block in found.blocks):
            return
        found.blocks, found.problems = [], []
    yield Install(WIKITEXT)
    from game.decks.wiki.wikitext import read_wikitext

    read_wikitext(with_plain_line_ends(text), found, _kind(found.name), section)


def _read_category(api: str, title: str, found: Drafts) -> Steps[None]:
    """Its pages or, if it has only subcategories, theirs."""
    members = yield from _members(api, title)
    groups = [name for name, space in members.items() if space == CATEGORIES]
    if not _has_articles(members) and 0 < len(groups) <= MAX_SUBCATEGORIES:
        seen: set[str] = set()
        for group in groups:
            inner = yield from _members(api, group)
            fresh = {name: space for name, space in inner.items() if name not in seen}
            _add_members(fresh, _kind(group) or _kind(title), found)
            seen |= inner.keys()
        members = {name: space for name, space in members.items() if space != CATEGORIES}
    _add_members(members, _kind(title), found)


def _members(api: str, title: str) -> Steps[dict[str, str]]:
    """The namespace of each, by title."""
    query = {"list": "categorymembers", "cmtitle": title, "cmlimit": "500"}
    members: dict[str, str] = {}
    more: dict[str, str] = {}
    for _ in range(MAX_REQUESTS):
        if not (answer := (yield from ask(api, query | more))):
            raise Refused(Code.WIKI_DOWN, value=api.split("/")[2])
        entries = records_at(answer, "query", "categorymembers")
        members |= {text_at(entry, "title"): text_at(entry, "ns") for entry in entries}
        if sum(map(_is_article, members.values())) > MAX_CARDS:
            break
        if not (more := continuation(answer)):
            return members
    raise too_many_cards()


def _add_members(members: dict[str, str], kind: Kind | None, found: Drafts) -> None:
    only_files = not _has_articles(members) and not found.cards
    for title, space in members.items():
        name = title if space == "0" else title.partition(":")[2]
        if _is_article(space):
            words, label = without_type(name)
            label = "" if kind_named(label) == MISSION else label
            found.add(Draft({"": words}, type=label, section=kind, page=title))
        elif space == FILES and only_files:
            found.add(Draft({"": name.rpartition(".")[0]}, section=kind, file=name))
        else:
            found.note(Code.SUBCATEGORY if space == CATEGORIES else Code.NOT_A_CARD, value=title)


def _has_articles(members: dict[str, str]) -> bool:
    return any(map(_is_article, members.values()))


def _is_article(space: str) -> bool:
    return space != CATEGORIES and space not in _HOUSEKEEPING


def _kind(title: str) -> Kind | None:
    """A fandom's missions are things that happened, not the Overlord's speeches."""
    kind = kind_mentioned(title)
    return CardType.EVENT if kind == MISSION else kind
