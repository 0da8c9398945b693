"""The bots' Spanish."""

from game.bots.lines.book import Book
from game.bots.lines.es import braggart, clerk, dimwit, minion, throne, toady, verdicts, wreck
from game.bots.lines.es.ears import EARS
from game.bots.lines.es.tales import TALES
from game.model.bots import Personality
from game.model.cards import CardType

BOOK = Book(
    voices={
        Personality.TOADY: toady.LINES,
        Personality.BRAGGART: braggart.LINES,
        Personality.CLERK: clerk.LINES,
        Personality.WRECK: wreck.LINES,
        Personality.DIMWIT: dimwit.LINES,
        "minion": minion.LINES,
        "overlord": throne.LINES | verdicts.LINES,
    },
    tales=TALES,
    types={
        CardType.PERSON: "una persona",
        CardType.OBJECT: "un objeto",
        CardType.PLACE: "un lugar",
        CardType.MONSTER: "un monstruo",
        CardType.EVENT: "un suceso",
    },
    quoted="«{}»",
    some_task="cumplir la misión",
    plan_task="resolver lo de {card}",
    contractions={("a", "el"): "al", ("de", "el"): "del"},
    ears=EARS,
)
