"""What a line can be about, and how each language names it."""

from game.bots.book import words
from game.bots.grammar import Filler, fill
from game.bots.memory import Log
from game.decks.text import cut
from game.model.cards import Excuse, Mission, Text
from game.model.events import typed_mission
from game.model.players import Seat
from game.model.table import Table
from game.rules.chance import roll

Topic = Excuse | Mission | str  # a string is a name, a type of card or a fault

_LONGEST_QUOTE = 40
_LONGEST_TASK = 50


def person(table: Table, seat: Seat | None) -> str | None:
    """None for nobody, or for someone who has left."""
    return next((player.name for player in table.everyone if player.seat == seat), None)


def goal(table: Table, dice: str) -> Topic:
    """What the minions were sent to do, or to deal with."""
    return table.plan[roll(dice, "plan", len(table.plan))] if table.plan else table.mission or ""


def own_task(table: Table, log: Log) -> str | None:
    """The mission that a person on the throne has typed, cut to fit inside a line."""
    text = None if table.mission else typed_mission(log)
    return text and cut(text.rstrip("."), _LONGEST_TASK)


def filler(slot: str, topic: Topic, language: str) -> Filler:
    match slot, topic:
        case "goal", Excuse() as card:
            about = {"card": _thing(card, language)}
            return Filler(fill(words(language, "plan_task"), about, language))
        case "goal", _:
            task = _phrase(topic, language) if isinstance(topic, Mission) else None
            return task or Filler(words(language, "some_task"))
        case _, Excuse() as card:
            return _thing(card, language)
        case _, Mission(text=text):
            return Filler(_in(text, language), verbatim=True)
        case "word" | "mission", str():
            return Filler(words(language, "quoted").format(title=topic), verbatim=True)
        case "type", _:
            return Filler(words(language, f"type.{topic}"))
        case "why", _:
            return Filler(words(language, f"overlord.why.{topic}"))
    return Filler(str(topic), verbatim=True)


def _thing(card: Excuse, language: str) -> Filler:
    """The card's phrase. With none, its title in quotation marks, in whatever language it has."""
    if phrase := _phrase(card, language):
        return phrase
    title = _in(card.title, language) or _in(card.text, language)
    if len(title) > _LONGEST_QUOTE:
        title = title[:_LONGEST_QUOTE].rstrip() + "…"
    return Filler(words(language, "quoted").format(title=title), verbatim=True)


def _phrase(named: Excuse | Mission, language: str) -> Filler | None:
    own = (it for it in named.phrases if it.language == language and it.words)
    return next((Filler(it.words, feminine=it.feminine, plural=it.plural) for it in own), None)


def _in(text: Text, language: str) -> str:
    return text.get(language) or next(filter(None, text.values()), "")
