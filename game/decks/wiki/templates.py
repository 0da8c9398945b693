"""What the common templates show. Only the wiki can expand the others, so they show nothing."""

import re
from collections.abc import Callable

from mwparserfromhell.nodes import Template
from mwparserfromhell.wikicode import Wikicode

from game.decks.formats.cells import CLOSE, OPEN

Render = Callable[[Wikicode], str]

_SIGNS = {
    **dict.fromkeys(("snd", "spnd", "spaced ndash", "dash", "sndash"), " – "),
    **dict.fromkeys(("nbsp", "sp", "br", "clear", "-"), " "),
    "ndash": "–",
    "mdash": "—",
    "!": "|",
    "=": "=",
    "'": "&#39;",
    "'s": "&#39;s",
}
_FIRST = "nowrap nobr small big center em strong abbr tooltip nihongo ill visible vanchor sic"
_LAST = "lang transl transliteration sort color colour font w wp wikipedia l link"
_FIRST_TWO = "sortname convert cvt"
# Given a first name and a surname, so that a table sorts by the second.
_OF_A_PERSON = re.compile(
    r"(?:sort|tri|orden).*(?:name|nom|nombre|person)|(?:name|nombre|person).*(?:sort|orden|zelle).*"
    r"|(?:full|person) ?name|person"
)
_NEVER_A_NAME = "cite cita citation cn fact efn sfn refn ref note main see anchor flagicon div col"
_NAME_KEYS = ("title", "name", "título", "titulo", "nombre", "1")


def shown_by(template: Template, render: Render) -> str:
    name = _name(template)
    if name in _SIGNS:
        return _SIGNS[name]
    family = name.replace("-", " ").partition(" ")[0]
    values = [part.value for part in template.params if not part.showkey]
    if family in _FIRST.split():
        return "".join(map(render, values[:1]))
    if family in _LAST.split():
        return "".join(map(render, values[-1:]))
    if family in _FIRST_TWO.split() or _OF_A_PERSON.fullmatch(name):
        return " ".join(render(value).strip() for value in values[:2])
    return "".join(map(render, values[1:2] or values[:1])) if family == "sortkey" else ""


def named_by(template: Template, render: Render) -> str:
    """For an item that is nothing but a template, such as `{{ItemLink|Iron sword}}`."""
    if _name(template).partition(" ")[0] in _NEVER_A_NAME.split():
        return ""
    values = {str(part.name).strip().lower(): part.value for part in template.params}
    key = next((key for key in _NAME_KEYS if key in values), None)
    return f"{OPEN}{render(values[key]).strip()}{CLOSE}" if key else ""


def _name(template: Template) -> str:
    return str(template.name).strip().lower().replace("_", " ")
