"""What people call the types of card, in English and Spanish."""

import re
from typing import Final, Literal

from game.decks.text import singulars, words_of
from game.model.cards import CardType

MISSION: Final = "mission"
Kind = CardType | Literal["mission"]

_NAMES: dict[Kind, str] = {
    CardType.PERSON: "person people character npc hero villain human cast who"
    " persona personaje gente pnj heroe villano humano quien",
    CardType.OBJECT: "object item thing artifact artefact weapon equipment gear treasure prop tool"
    " vehicle objeto cosa articulo artefacto arma equipo tesoro herramienta vehiculo",
    CardType.PLACE: "place location area region city town realm planet landmark where"
    " lugar sitio ubicacion localizacion zona ciudad pueblo reino planeta donde",
    CardType.MONSTER: "monster creature beast enemy boss mob animal bestiary"
    " monstruo criatura bestia enemigo jefe bestiario",
    CardType.EVENT: "event happening incident occurrence battle disaster mishap"
    " suceso evento acontecimiento incidente hecho batalla desastre",
    CardType.WILD: "wild wildcard joker any comodin cualquiera",
    MISSION: "mission mision",
}
_KINDS = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_PROMPTS = re.compile(r"(cartas? )?(q|(black|prompt|question|call|negra|pregunta)s?)( ?cards?)?")
_ANSWERS = re.compile(r"(cartas? )?(a|(white|response|answer|blanca|respuesta)s?)( ?cards?)?")
_FILLER = frozenset({"the", "card", "cards", "el", "la", "los", "las", "carta", "cartas", "de"})


def kind_named(label: str) -> Kind | None:
    """For a label that is a type and no more: "Monsters", "wild card", "Lugar/Place"."""
    kinds = {_kind(word) for word in words_of(label) if word not in _FILLER}
    return kinds.pop() if len(kinds) == 1 else None


def kind_mentioned(label: str) -> Kind | None:
    """For a label that speaks of one type: "List of minor characters"."""
    kinds = {_kind(word) for word in words_of(label) if word not in ("any", "who", "where")}
    kinds.discard(None)
    return kinds.pop() if len(kinds) == 1 else None


def is_prompt(label: str) -> bool:
    """What games of filling in blanks call the cards that have them."""
    return bool(_PROMPTS.fullmatch(" ".join(words_of(label))))


def is_answer(label: str) -> bool:
    """And what they call the others, which are of no type here."""
    return bool(_ANSWERS.fullmatch(" ".join(words_of(label))))


def is_plural(label: str) -> bool:
    return any(word.endswith("s") or word in ("people", "gente") for word in words_of(label))


def _kind(word: str) -> Kind | None:
    return next((_KINDS[form] for form in singulars(word) if form in _KINDS), None)
