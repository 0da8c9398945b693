"""The words, link and picture that a piece of HTML shows."""

import re
from collections.abc import Iterable
from urllib.parse import parse_qs, unquote

from game.decks.formats.cells import CLOSE, OPEN, Cell, unmarked
from game.decks.formats.elements import BLOCKS, Element
from game.decks.images import is_safe_image

_UNSEEN_TAGS = "head title script style template noscript svg math nav footer select textarea rt rp"
_UNSEEN = frozenset(_UNSEEN_TAGS.split())
# What wikis set around an article: notes, boxes, banners, and the labels above a set of tabs.
_FURNITURE = re.compile(
    r"(?<!\S)(?:references?|reflist|mw-references-wrap|mw-editsection|mw-empty-elt|mw-jump-link"
    r"|(?:vertical-)?navbox\S*|navigation-not-searchable|sidebar|toc|catlinks|printfooter|noprint"
    r"|hatnote|dablink|metadata|[ao]?mbox|sortkey|flagicon|mw-collapsible-toggle|sr-only"
    r"|tabber__header|tabbernav|wds-tabs__wrapper|tabs-label|mw-ref|mw-cite-backlink)(?!\S)"
)
_HIDDEN = re.compile(r"display\s*:\s*none|mso-list\s*:\s*ignore", re.IGNORECASE)
_NOT_BOLD = re.compile(r"font-weight\s*:\s*(?:normal|400)")
_EMPHASIS = frozenset({"b", "strong", "i", "em"})
_FILE_LINKS = frozenset({"image", "mw-file-description"})
_FILE_NAME = re.compile(r"/[0-9a-f]/[0-9a-f]{2}/([^/?#]+)|[?&]f=([^&#]+)")
_SPACE = re.compile(r"\s+")
_SMALLEST = 16  # pixels, below which a picture is a bullet or a sign
_LONGEST = 6000


def is_unseen(element: Element) -> bool:
    """A hidden block is read, since it is a tab or folded away. Hidden words are sort keys."""
    if element.tag in _UNSEEN:
        return True
    if not element.attributes or element.tag in ("html", "body"):
        return False
    is_inline = element.tag not in BLOCKS and not element.blocks
    return bool(
        _FURNITURE.search(element.get("class"))
        or element.get("role") in ("navigation", "tablist", "tooltip", "banner", "contentinfo")
        or element.get("id") in ("toc", "catlinks", "siteSub", "contentSub")
        or (is_inline and _HIDDEN.search(element.get("style")))
    )


class Viewer:
    """A wiki can be asked for a picture by its file's name. Otherwise its address must serve."""

    def __init__(self, *, has_wiki: bool) -> None:
        self._has_wiki = has_wiki
        self._pages: list[str] = []
        self._files: list[str] = []
        self._names: list[str] = []

    def cell(self, nodes: Iterable[Element | str]) -> Cell:
        self._pages, self._files, self._names = [], [], []
        text = _SPACE.sub(" ", "".join(map(self._words, nodes))[:_LONGEST]).strip()
        # Only a link that begins the item is sure to be about it.
        page = self._pages[0] if self._pages and text.startswith(OPEN) else ""
        return Cell(text, page, next(iter(self._files), ""))

    def picture_name(self) -> str:
        """What the last cell's picture links to or is called, for one that has no words."""
        return next(filter(None, self._names), "")

    def _words(self, node: Element | str) -> str:
        if isinstance(node, str):
            return node.replace(OPEN, "").replace(CLOSE, "")
        if is_unseen(node):
            return ""
        if node.tag == "img":
            self._picture(node)
            return ""
        is_file_link = node.tag == "a" and _is_file_link(node)
        if node.tag == "a" and not is_file_link:
            self._names.append(_page(node))
        words = "".join([self._words(child) for child in node.children])
        if node.tag == "figcaption" or "thumbcaption" in node.classes or is_file_link:
            return ""
        if node.tag in BLOCKS or node.tag == "br":
            return f" {words} "
        is_bold = node.tag in _EMPHASIS and not _NOT_BOLD.search(node.get("style"))
        if not (is_bold or node.tag == "a") or not unmarked(words):
            return words
        if node.tag == "a":
            self._pages.append(_page(node))
        before, after = (" " if edge.isspace() else "" for edge in (words[0], words[-1]))
        return f"{before}{OPEN}{words.strip()}{CLOSE}{after}"

    def _picture(self, image: Element) -> None:
        if (width := image.get("width")[:9]).isdecimal() and int(width) < _SMALLEST:
            return
        largest = image.get("srcset").rpartition(", ")[2].strip().partition(" ")[0]
        given = (image.get("data-src"), largest, image.get("src"))
        addresses = [f"https:{one}" if one.startswith("//") else one for one in given if one]
        named = next(filter(None, map(_FILE_NAME.search, addresses)), None)
        name = image.get("data-image-name") or (unquote(named[1] or named[2]) if named else "")
        name = name.replace("_", " ")
        self._names.append(name.rpartition(".")[0] or image.get("alt"))
        # A tiny data URL holds the place of a picture that has not loaded.
        safe = (a for a in addresses if is_safe_image(a) and (a[0] != "d" or len(a) > 500))
        if file := name if self._has_wiki and name else next(safe, ""):
            self._files.append(file)


def _is_file_link(link: Element) -> bool:
    return "wpDestFile=" in link.get("href") or not _FILE_LINKS.isdisjoint(link.classes)


def _page(link: Element) -> str:
    address = link.get("href")
    if "new" in link.classes:  # its tooltip says that the page is missing
        return parse_qs(address.partition("?")[2][:1000]).get("title", [""])[0].replace("_", " ")
    is_elsewhere = "#" in address or not {"external", "extiw"}.isdisjoint(link.classes)
    return "" if is_elsewhere else link.get("title")
