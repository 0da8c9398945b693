"""HTML as a tree of what a reader would see. The standard library's parser finds the tags."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

from game.decks.limits import MAX_CELLS, MAX_ROWS, too_many_cards
from game.decks.problems import Code, Refused

MAX_TAGS = MAX_CELLS
# Deeper elements give their words to the one above, as in a browser, whose stack is shallow.
MAX_NESTING = 80
# Reading an element costs as much as it lies deep, so it is the sum of the depths that is limited.
_MAX_DEPTHS = 10 * MAX_TAGS

HEADINGS = frozenset(f"h{level}" for level in range(1, 7))
_BLOCK_TAGS = (
    "address article aside blockquote body caption center dd details div dl dt fieldset figcaption"
    " figure footer form header hr html li main nav ol p pre section summary table tbody td tfoot"
    " th thead tr ul"
)
BLOCKS = HEADINGS | frozenset(_BLOCK_TAGS.split())
_VOID_TAGS = "area base br col embed hr img input link meta param source track wbr"
_VOID = frozenset(_VOID_TAGS.split())
# The end tags that HTML lets one leave out: what a tag closes, and how far up it looks.
_CELLS, _TERMS = {"td", "th"}, {"dt", "dd"}
_CLOSES = {
    "li": ({"li"}, {"ul", "ol", "table"}),
    "tr": ({"tr", "caption", *_CELLS}, {"table"}),
    "body": ({"head"}, set()),
    **dict.fromkeys(_CELLS, (_CELLS, {"tr", "table"})),
    **dict.fromkeys(_TERMS, (_TERMS, {"dl", "table"})),
    **dict.fromkeys(("tbody", "tfoot"), ({"thead", "tbody", "tr", "caption"}, {"table"})),
}
_ENTRY = re.compile(r"<(?:tr|li|dt|h[1-6])[\s>]", re.IGNORECASE)
_LONG_NUMBER = re.compile(r"&#\d{9,}")


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element | str"] = field(default_factory=list)
    blocks: frozenset[str] = frozenset()  # the tags of those that it holds, at any depth

    def holds(self, tags: Iterable[str]) -> bool:
        return not self.blocks.isdisjoint(tags)

    def get(self, name: str) -> str:
        return self.attributes.get(name, "")

    @property
    def classes(self) -> list[str]:
        return self.get("class").split()

    @property
    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    def descendants(self) -> Iterator["Element"]:
        waiting = self.elements[::-1]
        while waiting:
            yield (element := waiting.pop())
            waiting += element.elements[::-1]


def parse_html(text: str) -> Element:
    if text.count("<") > MAX_TAGS:
        raise Refused(Code.TOO_MUCH_MARKUP)
    if len(_ENTRY.findall(text)) > MAX_ROWS:
        raise too_many_cards()
    builder = _Builder()
    # `close` would try each tag that is left open against all the rest. A last tag does its job.
    builder.feed(_LONG_NUMBER.sub("", text) + "<wbr>")
    return builder.open[0]


class _Builder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Element("")]
        self._depths = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._depths += len(self.open)
        if self._depths > _MAX_DEPTHS:
            raise Refused(Code.TOO_MUCH_MARKUP)
        if tag in _CLOSES:
            self._close(*_CLOSES[tag], outermost=True)
        if tag in BLOCKS:
            self._close({"p"}, BLOCKS)
            for above in reversed(self.open):
                if tag in above.blocks:
                    break
                above.blocks |= {tag}
        element = Element(tag, {name: value or "" for name, value in attrs})
        self.open[-1].children.append(element)
        if tag not in _VOID and len(self.open) < MAX_NESTING:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID:
            self._close(HEADINGS if tag in HEADINGS else {tag}, {"table"})

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """Word's `<![if …]>` and the like are comments. Older Pythons raise on some."""
        end = self.rawdata.find(">", i)
        return end + 1 if end >= 0 else -1

    def _close(
        self,
        tags: set[str] | frozenset[str],
        bounds: set[str] | frozenset[str],
        *,
        outermost: bool = False,
    ) -> None:
        for at in range(len(self.open) - 1, 0, -1):
            if (tag := self.open[at].tag) in tags:
                del self.open[at:]
                if not outermost:
                    return
            elif tag in bounds:
                return
