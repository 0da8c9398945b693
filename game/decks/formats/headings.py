"""What people call the columns of a deck, or the keys of a card."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import lru_cache

from game.decks.kinds import MISSION, Kind, kind_named
from game.decks.text import singulars, words_of


class Field(StrEnum):
    TITLE = auto()
    TEXT = auto()
    TYPE = auto()
    ICON = auto()
    IMAGE = auto()
    FRAMING = auto()
    ID = auto()
    PHRASE = auto()
    FEMININE = auto()
    PLURAL = auto()
    MISSION = auto()
    DECK = auto()
    SOURCE = auto()
    SOURCE_URL = auto()
    LICENSE = auto()


@dataclass(frozen=True)
class Heading:
    field: Field
    language: str = ""  # of the column's words, where the heading says
    rank: int = 0  # of several headings for one field, the lowest is used
    kind: Kind | None = None  # titles under "Monster" are monsters
    spanish: bool = False  # the heading itself


# English, then Spanish. Those after a `|` yield to those before it.
_NAMES = {
    Field.TITLE: (
        "title name | excuse card label joke suggestion",
        "titulo nombre | excusa carta tarjeta broma chiste sugerencia",
    ),
    Field.TEXT: (
        "text line flavor flavour description desc | subtitle caption quote summary detail blurb",
        "texto linea frase descripcion | subtitulo leyenda cita resumen detalle",
    ),
    Field.TYPE: ("type | kind category class suit", "tipo | categoria clase palo"),
    Field.ICON: ("icon | symbol", "icono | simbolo"),
    Field.IMAGE: (
        "image picture img photo pic | art artwork thumbnail portrait illustration sprite",
        "imagen foto dibujo | ilustracion miniatura retrato",
    ),
    Field.FRAMING: ("framing", ""),
    Field.ID: ("id", ""),
    Field.PHRASE: ("phrase", ""),
    Field.FEMININE: ("feminine", ""),
    Field.PLURAL: ("plural", ""),
    Field.DECK: ("deck", "mazo baraja"),
    Field.SOURCE: ("credit", "credito"),
    Field.LICENSE: ("license licence", "licencia"),
}
_HEADINGS = {
    name: Heading(field, rank=rank, spanish=bool(spanish))
    for field, tongues in _NAMES.items()
    for spanish, names in enumerate(tongues)
    for rank, group in enumerate(names.split("|"))
    for name in group.split()
}
_LANGUAGES = {
    **dict.fromkeys(("en", "eng", "english", "ingles"), "en"),
    **dict.fromkeys(("es", "esp", "spa", "spanish", "espanol", "castellano"), "es"),
}
_FILLER_WORDS = (
    "the of in de del la el s card carta excuse excusa optional opcional required obligatorio"
    " url link enlace file archivo short full breve corta completo your tu"
)
_FILLER = frozenset(_FILLER_WORDS.split())
_DECK_WORDS = frozenset({"deck", "cards", "list", "excuses", "mazo", "baraja", "cartas", "lista"})
_LONGEST = 60
_TAG = re.compile(r"([a-z]{2,3})(?:[-_]\w{2,4})?")  # fr, or fr-CA
# "title_fr" or "Title (fil)". Without brackets, "text_id" and "text_len" mean something else.
_IN_A_LANGUAGE = re.compile(
    r"(title|name|text|description|phrase|mission|t[ií]tulo|nombre|texto)"
    r"(?:[ _.-](?!id|no)([a-z]{2})| ?[(\[]([a-z]{2,3})[)\]])"
)


def heading_of(label: str) -> Heading | None:
    return _heading(label) if len(label) <= _LONGEST else None


def mentions_a_deck(label: str) -> bool:
    return not _DECK_WORDS.isdisjoint(words_of(label))


def language_named(label: str) -> str:
    tag = _TAG.fullmatch(label.strip().lower())
    return _LANGUAGES.get(next(iter(words_of(label)), ""), tag[1] if tag else "")


def heading_for(field: str, language: str) -> str:
    """One that is read back as this field in this language."""
    plain = f"{field}_{language}"
    return plain if _IN_A_LANGUAGE.fullmatch(plain) else f"{field} ({language})"


@lru_cache(maxsize=1024)
def _heading(label: str) -> Heading | None:
    if (coded := _IN_A_LANGUAGE.fullmatch(label.strip().lower())) and (bare := _heading(coded[1])):
        return replace(bare, language=language_named(coded[2] or coded[3]))
    words = _split(label)
    if words == ["credit", "url"]:
        return Heading(Field.SOURCE_URL)
    language = ""
    if len(words) > 1 and (places := [at for at, word in enumerate(words) if word in _LANGUAGES]):
        language = _LANGUAGES[words[places[-1]]]
        words = [word for word in words if word not in _LANGUAGES]
    words = [word for word in words if word not in _FILLER] or words[:1]
    found = _known(words)
    return found and replace(found, language=language)


def _split(label: str) -> list[str]:
    """`cardTitle` is two words, but `tItLe` is one."""
    words = words_of(label)
    if len(words) != 1 or _named(words[0]):
        return words
    for at in range(2, len(word := words[0]) - 1):
        halves = [word[:at], word[at:]]
        if all(half in _HEADINGS or half in _FILLER or half in _LANGUAGES for half in halves):
            return halves
    return words


def _known(words: list[str]) -> Heading | None:
    named = [heading for word in words if (heading := _named(word))]
    others = " ".join(word for word in words if not _named(word))
    kind = kind_named(others)
    if others and not kind:
        return None
    # "Name" yields to any other word: "Icon name", "Nombre del mazo".
    named = [heading for heading in named if heading.field is not Field.TITLE] or named
    if len({heading.field for heading in named}) > 1:
        return None
    if named and named[0].field is not Field.TITLE and kind != MISSION:
        return named[0]
    if kind == MISSION:
        return Heading(Field.MISSION, kind=kind)
    if kind:
        return Heading(Field.TITLE, rank=0 if named else 2, kind=kind)
    return named[0] if named else None


def _named(word: str) -> Heading | None:
    return next((_HEADINGS[form] for form in singulars(word) if form in _HEADINGS), None)
