"""Imports from an address with no I/O of its own: it says what to fetch, and is told the answer."""

import re
from contextlib import suppress
from dataclasses import replace
from urllib.parse import unquote, urlsplit

from game.decks.corrections import AS_GUESSED, Choices
from game.decks.custom import Credit
from game.decks.drafts import Reading
from game.decks.images import is_safe_address
from game.decks.limits import MAX_ADDRESS
from game.decks.problems import Code, Refused
from game.decks.reading import import_content, is_web_page
from game.decks.steps import Get, Steps
from game.decks.text import quoted, tidy
from game.decks.wiki.addresses import wiki_page
from game.decks.wiki.importing import import_page

_NO_SCHEME = re.compile(r"[\w-]+(\.[\w-]+)+(:\d+)?/")
_FILE = re.compile(r"\.(json5?|csv|tsv|xlsx|ods|txt|md|wiki|wikitext)$", re.IGNORECASE)
_GITHUB = re.compile(r"https://github\.com/([^/]+/[^/]+)/(?:blob|raw)/([^?#]+)")
_SHEETS = re.compile(r"(https://docs\.google\.com/spreadsheets/d/[\w-]+)/(?:edit|view)")
_TAB = re.compile(r"[?#&](gid=\d+)")


def import_address(address: str, choices: Choices = AS_GUESSED) -> Steps[Reading]:
    """A file, or a MediaWiki page or category. Raises `Refused`."""
    address = _checked(address)
    guess, is_file = wiki_page(address), bool(_FILE.search(urlsplit(address).path))
    is_wiki = guess.is_evident and not is_file
    if is_wiki and (reading := (yield from import_page(guess, choices))):
        return reading
    content = yield Get(_direct(address))
    html = (content or b"")[:200_000].decode(errors="replace")
    if content is not None and not is_web_page(html):
        return (yield from _read_file(content, address, choices))
    page = wiki_page(address, html)
    tried = guess.apis if is_wiki else ()
    is_plain_page = not is_file and _direct(address) == address.partition("#")[0]
    untried = replace(page, apis=tuple(api for api in page.apis if api not in tried))
    may_be_wiki = page.is_evident or is_plain_page
    if may_be_wiki and (reading := (yield from import_page(untried, choices))):
        return reading
    if content and may_be_wiki and not is_file:
        return (yield from _read_file(content, address, choices))
    if html:
        raise Refused(Code.WEB_PAGE)
    if is_wiki:
        raise Refused(Code.WIKI_DOWN, value=urlsplit(address).netloc)
    raise Refused(Code.UNREACHABLE, value=quoted(address))


def _checked(address: str) -> str:
    address = tidy(address[: 2 * MAX_ADDRESS]).replace(" ", "%20").replace('"', "%22")
    address = f"https://{address}" if _NO_SCHEME.match(address) else address
    if address.startswith("http://") and not is_safe_address(address):
        # A secure page cannot fetch it, and old links to secure sites abound.
        address = address.replace("http", "https", 1)
    with suppress(ValueError):
        if urlsplit(address) and is_safe_address(address):
            return address
    raise Refused(Code.BAD_ADDRESS, value=quoted(address))


def _direct(address: str) -> str:
    """The file itself, where the address is that of a page which shows it."""
    if github := _GITHUB.match(address):
        return f"https://raw.githubusercontent.com/{github[1]}/{github[2]}"
    if sheet := _SHEETS.match(address):
        tab = _TAB.search(address)
        return f"{sheet[1]}/export?format=csv" + (f"&{tab[1]}" if tab else "")
    return address.partition("#")[0]


def _read_file(content: bytes, address: str, choices: Choices) -> Steps[Reading]:
    parts = urlsplit(address)
    file_name = unquote(parts.path.rpartition("/")[2]) if _FILE.search(parts.path) else ""
    # With no query, which may hold a private token that sharing the deck would give away.
    url = f"{parts.scheme}://{parts.netloc}{parts.path if file_name else '/'}"
    return (yield from import_content(content, file_name, choices, Credit(parts.netloc, url)))
