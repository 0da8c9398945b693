"""The bots' English."""

from game.bots.lines.book import Book
from game.bots.lines.en import braggart, clerk, dimwit, minion, throne, toady, verdicts, wreck
from game.bots.lines.en.ears import EARS
from game.bots.lines.en.tales import TALES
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
        CardType.PERSON: "a person",
        CardType.OBJECT: "an object",
        CardType.PLACE: "a place",
        CardType.MONSTER: "a monster",
        CardType.EVENT: "an event",
    },
    quoted="“{}”",
    some_task="do the job",
    plan_task="deal with {card}",
    contractions={},
    ears=EARS,
)
