"""The words that a line or cell of wikitext shows, by way of mwparserfromhell."""

import re
from html import unescape

from mwparserfromhell.nodes import ExternalLink, Node, Tag, Template, Wikilink
from mwparserfromhell.parser.builder import Builder
from mwparserfromhell.parser.errors import ParserError
from mwparserfromhell.parser.tokenizer import Tokenizer
from mwparserfromhell.wikicode import Wikicode

from game.decks.formats.cells import CLOSE, OPEN, Cell
from game.decks.limits import MAX_DEPTH
from game.decks.problems import Code, Refused
from game.decks.wiki.templates import named_by, shown_by

MAX_FRAGMENT = 6000
MAX_STEPS = 5_000_000
MAX_STEPS_IN_A_FRAGMENT = 1_000_000

IMAGE_FILE = re.compile(r"\.(?:png|jpe?g|gif|webp|svg|avif|bmp|tiff?)\s*$", re.IGNORECASE)
_MARKUP = re.compile(r"[\[{<]")
_LONE_LINK = re.compile(r"\[\[([^][{}<>|:#]++)(?:\|([^][{}<>|]++))?\]\]")
_EMPHASIS = re.compile(r"('{5}|'{3}|'{2})(?!')(.{1,400}?)\1(?!')")
_LEFT_OVER = re.compile(r"'{2,}|__[A-Z]{3,20}__")
_LONE_TAG = re.compile(r"</?(\w+)[^<>]{0,200}>")
_UNSHOWN_LINK = re.compile(
    r"(?i:category|categor[ií]a|file|image|archivo|imagen) *:|[a-z]{2}(?:-[a-z]+)?:\S"
)
_BOLD_TAGS = frozenset({"b", "strong", "i", "em"})
_PLAIN_TAGS = "u s big small span font sub sup abbr code tt q cite del ins mark bdi nowiki"
_PLAIN_TAGS += " onlyinclude noinclude"
_SPACED_TAGS = "br hr p div center li ul ol dl dd dt blockquote poem ref references"
_KNOWN_TAGS = frozenset({*_BOLD_TAGS, *_PLAIN_TAGS.split(), *_SPACED_TAGS.split()})


class _MeteredTokenizer(Tokenizer):
    """Always the Python one, so that the page and the command read and refuse alike.

    Markup that is left open makes it try again and again. It looks up its limit on depth before
    each try, and a try may take a step for every piece of the text.
    """

    steps = allowed = pieces = 0

    @property
    def MAX_DEPTH(self) -> int:  # type: ignore[override]  # noqa: N802
        self.steps += self.pieces
        if self.steps > self.allowed:
            raise Refused(Code.TOO_MUCH_MARKUP)
        return MAX_DEPTH


class Renderer:
    """One for each page, since the limit on work is for the whole page."""

    def __init__(self) -> None:
        self._tokenizer = _MeteredTokenizer()  # type: ignore[no-untyped-call]
        self._pages: list[str] = []
        self._files: list[str] = []

    def cell(self, wikitext: str) -> Cell:
        self._pages, self._files = [], []
        text = wikitext[:MAX_FRAGMENT].strip()
        if link := _LONE_LINK.fullmatch(text):
            text = self._link(link[1], link[2])
        elif _MARKUP.search(text):
            code = self._parse(text)
            text = self._words(code)
            if not any(map(str.isalnum, text)):
                named = (
                    named_by(node, self._words) for node in code.nodes if isinstance(node, Template)
                )
                text = next(filter(None, named), text)
        text = _LEFT_OVER.sub("", _EMPHASIS.sub(rf"{OPEN}\2{CLOSE}", text))
        text = _LONE_TAG.sub(lambda tag: "" if tag[1].lower() in _KNOWN_TAGS else tag[0], text)
        text = unescape(re.sub(r"&#\d{9,}", "", text)).replace("\xa0", " ").strip()
        # Only a link that begins the item is sure to be about it.
        page = self._pages[0] if self._pages and text.startswith(OPEN) else ""
        return Cell(text, page, next(iter(self._files), ""))

    def _parse(self, text: str) -> Wikicode:
        tokenizer = self._tokenizer
        tokenizer.allowed = min(MAX_STEPS, tokenizer.steps + MAX_STEPS_IN_A_FRAGMENT)
        tokenizer.pieces = len(tokenizer.regex.split(text))
        try:
            # The space keeps a first `*` or `;` from being read as a list.
            tokens = tokenizer.tokenize(" " + text, skip_style_tags=True)
            code: Wikicode = Builder().build(tokens)  # type: ignore[no-untyped-call]
        except ParserError as error:
            raise Refused(Code.TOO_MUCH_MARKUP) from error
        return code

    def _words(self, code: Wikicode | None) -> str:
        return "".join(map(self._node, code.nodes)) if code else ""

    def _node(self, node: Node) -> str:
        if isinstance(node, Wikilink):
            return self._link(self._words(node.title), self._words(node.text))
        if isinstance(node, Template):
            return shown_by(node, self._words)
        if isinstance(node, ExternalLink) and node.brackets:
            return f"{OPEN}{self._words(node.title)}{CLOSE}" if node.title else ""
        if isinstance(node, Tag):
            return self._tag(node)
        return str(node)

    def _link(self, target: str, label: str | None) -> str:
        target = target.strip().replace("_", " ")
        if ":" in target[1:] and IMAGE_FILE.search(target):
            self._files.append(target.lstrip(":").partition(":")[2].strip())
            return ""
        if _UNSHOWN_LINK.match(target):
            return ""
        self._pages.append("" if "#" in target else target.lstrip(":"))
        return f"{OPEN}{label or target.lstrip(':')}{CLOSE}"

    def _tag(self, tag: Tag) -> str:
        name = str(tag.tag).lower()
        if tag.has("style") and "display:none" in str(tag.get("style")).replace(" ", ""):
            return ""
        if name in _BOLD_TAGS:
            return f"{OPEN}{self._words(tag.contents)}{CLOSE}"
        if name in _SPACED_TAGS.split():
            return f" {self._words(tag.contents)} "
        # A wiki shows a tag that it does not know as text, and so do we.
        return self._words(tag.contents) if name in _PLAIN_TAGS.split() else str(tag)
