"""From the address that a browser shows for a wiki page to the wiki's API."""

import re
from dataclasses import dataclass
from html import unescape
from urllib.parse import parse_qs, unquote, urljoin, urlsplit

from game.decks.images import is_safe_address

# `/wiki/Page` on most wikis, and these on others.
_PRETTY = re.compile(r"(?P<root>.*?)/(?P<folder>wiki|w|view|title|page)/(?P<title>.+)")
_SCRIPT = re.compile(r"(?P<root>.*?)/index\.php(?:/(?P<title>.*))?")
_API_AT_THE_ROOT = (".fandom.com", ".wikia.com", ".wikia.org", ".wiki.gg", ".gamepedia.com")
_ADVERTISED = re.compile(r'<link rel="EditURI"[^<>]{0,200}href="([^"?]{1,500})')
_PAGE_NAME = re.compile(r'"wgPageName":"([^"\\]{1,255})"')
# Until 2017 an anchor spelt `é` as `.C3.A9`.
_OLD_ESCAPE = re.compile(r"\.(?=[2-9A-F][0-9A-F])")


@dataclass(frozen=True)
class WikiPage:
    apis: tuple[str, ...]  # where the API may be, the likeliest first
    query: dict[str, str]  # which page, in the API's terms
    section: str
    is_evident: bool  # False where the address could as well be any other site's


def wiki_page(address: str, html: str = "") -> WikiPage:
    """`html` is the page itself, in the rare case that the wiki lets other sites read it."""
    parts = urlsplit(address)
    origin = f"{parts.scheme}://{parts.netloc}"
    asked = {key: values[0] for key, values in parse_qs(parts.query).items()}
    script, pretty = _SCRIPT.fullmatch(parts.path), _PRETTY.fullmatch(parts.path)
    if script:
        title, folders = script["title"] or "", [script["root"]]
    elif pretty:
        title, folders = pretty["title"], _folders(pretty["root"], pretty["folder"], parts.netloc)
    else:
        title = parts.path[1:]
        folders = [parts.path.rstrip("/")] if not title or title.endswith("/") else []
        folders += ["/w", "", "/mediawiki"]
    apis = [f"{origin}{folder}/api.php" for folder in folders]
    title = asked.get("title") or unquote(title)
    if (advertised := _ADVERTISED.search(html)) and (named := _PAGE_NAME.search(html)):
        apis, title = [_joined(address, unescape(advertised[1])), *apis], named[1]
    is_evident = bool(script or pretty or {"title", "curid", "oldid"} & asked.keys())
    safe = tuple(dict.fromkeys(filter(is_safe_address, apis)))
    return WikiPage(safe, _query(title, asked), _section(parts.fragment), is_evident)


def _joined(address: str, relative: str) -> str:
    try:
        return urljoin(address, relative)
    except ValueError:
        return ""


def _folders(root: str, folder: str, host: str) -> list[str]:
    usual = [f"{root}/w", root, f"{root}/{folder}", f"{root}/mediawiki"]
    return [root, *usual] if folder == "w" or host.endswith(_API_AT_THE_ROOT) else usual


def _query(title: str, asked: dict[str, str]) -> dict[str, str]:
    for parameter, key in (("oldid", "revids"), ("curid", "pageids")):
        if asked.get(parameter, "").isdecimal():
            return {key: asked[parameter]}
    return {"titles": title.partition("|")[0].replace("_", " ")}


def _section(fragment: str) -> str:
    """Without the parts that browsers and skins add, which name no section."""
    fragment = fragment.partition(":~:")[0]
    if fragment == "top" or fragment.startswith(("/", "mw-", "cite_", "bodyContent")):
        return ""
    return unquote(_OLD_ESCAPE.sub("%", fragment)).replace("_", " ")
