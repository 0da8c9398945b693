"""Names for bots, which read the same in every language."""

from collections.abc import Iterable
from itertools import chain, count

from game.model.bots import Personality
from game.model.names import name_fault

NAMES = {
    Personality.TOADY: ("Lisko", "Zalamek", "Mimbrix", "Pelusk", "Babik"),
    Personality.BRAGGART: ("Fanfark", "Brondo", "Gran Torko", "Bravuk", "Rumbold"),
    Personality.CLERK: ("Tintrix", "Folio", "Klipo", "Sellik", "Anexus"),
    Personality.WRECK: ("Tembli", "Nervik", "Tikitik", "Glups", "Frizna"),
    Personality.DIMWIT: ("Bumbo", "Tarugg", "Plof", "Nabuk", "Blunko"),
}


def bot_name(personality: Personality, taken: Iterable[str]) -> str:
    """A free name that suits the personality; once those run out, Plof II, Plof III and so on."""
    names, used = NAMES[personality], tuple(taken)
    numerals = chain(("II", "III", "IV"), map(str, count(5)))
    heirs = (f"{name} {numeral}" for numeral in numerals for name in names)
    return next(name for name in chain(names, heirs) if not name_fault(name, used))
