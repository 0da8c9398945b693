"""HTML in which everything is escaped unless it is already `Html`."""

from collections.abc import Iterable
from functools import lru_cache
from typing import LiteralString


class Html(str):
    __slots__ = ()


NOTHING = Html("")


def escape(value: object) -> Html:
    if isinstance(value, Html):
        return value
    return _escaped(str(value))


# Ids, classes and names recur on every draw. The standard library's `html` would load its table of
# 2,000 entities at start-up.
@lru_cache(maxsize=1024)
def _escaped(text: str) -> Html:
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return Html(text.replace('"', "&quot;").replace("'", "&#39;"))


def html(template: LiteralString, /, **values: object) -> Html:
    """
    >>> html("<p>{name}</p>", name="<b>")
    '<p>&lt;b&gt;</p>'
    """
    # `escape` is written out here and in `join`, to save a call for each value of each draw.
    safe = {name: v if type(v) is Html else _escaped(str(v)) for name, v in values.items()}
    return Html(template.format_map(safe))


def join(parts: Iterable[str]) -> Html:
    return Html("".join([part if type(part) is Html else _escaped(str(part)) for part in parts]))


def tag(name: LiteralString, *parts: str, classes: str = "", role: str = "") -> Html:
    """
    >>> tag("p", "1 < 2", classes="aside")
    '<p class="aside">1 &lt; 2</p>'
    """
    marks = f' class="{escape(classes)}"' if classes else ""
    marks += f' role="{escape(role)}"' if role else ""
    return Html(f"<{name}{marks}>{join(parts)}</{name}>")


def box(classes: str, *parts: str) -> Html:
    """A `div` round the parts, or nothing if they are all empty."""
    inside = join(parts)
    return Html(f'<div class="{escape(classes)}">{inside}</div>') if inside else NOTHING


def attributes(values: dict[LiteralString, object]) -> Html:
    """None leaves an attribute out, and booleans are spelled as ARIA spells them."""
    spelled = {name: str(v).lower() if isinstance(v, bool) else v for name, v in values.items()}
    return Html("".join(f' {k}="{escape(v)}"' for k, v in spelled.items() if v is not None))


def isolated(text: str) -> Html:
    """Somebody's own text, kept from reordering the sentence round it if it runs right to left."""
    return Html(f"<bdi>{escape(text)}</bdi>")


def external_link(url: str, words: str) -> Html:
    template = '<a href="{url}" target="_blank" rel="noopener noreferrer">{words}</a>'
    return html(template, url=url, words=words)
