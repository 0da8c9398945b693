"""Cards, missions and players, as they are named inside a line in each language."""

from collections.abc import Mapping

from game.bots.grammar import Filler, fill
from game.bots.lines import LANGUAGES
from game.model.cards import CardType, Excuse, Mission, Phrase, Text
from game.model.players import Seat
from game.model.table import Table
from game.rules.chance import roll

Topic = Mapping[str, Filler]  # by language

_LONGEST_QUOTE = 40


def person(table: Table, seat: Seat) -> Topic | None:
    """None for someone who has left."""
    names = (player.name for player in table.everyone if player.seat == seat)
    return next((dict.fromkeys(LANGUAGES, Filler(name, verbatim=True)) for name in names), None)


def thing(card: Excuse | None) -> Topic | None:
    """The card's phrase. With none, its title in quotation marks, in whatever language it has."""
    if card is None:
        return None
    topic = _phrased(card.phrases)
    for language in LANGUAGES.keys() - topic.keys():
        title = _in(card.title, language) or _in(card.text, language)
        if len(title) > _LONGEST_QUOTE:
            title = title[:_LONGEST_QUOTE].rstrip() + "…"
        topic[language] = Filler(LANGUAGES[language].quoted.format(title), verbatim=True)
    return topic


def goal(table: Table, dice: str) -> Topic:
    """What the minions were sent to do, as an infinitive."""
    if table.plan and (card := thing(table.plan[roll(dice, "plan", len(table.plan))])):
        return {
            language: Filler(fill(book.plan_task, {"card": card[language]}, book))
            for language, book in LANGUAGES.items()
        }
    vague = {language: Filler(book.some_task) for language, book in LANGUAGES.items()}
    return vague | _phrased(table.mission.phrases if table.mission else ())


def orders(mission: Mission) -> Topic:
    return {language: Filler(_in(mission.text, language), verbatim=True) for language in LANGUAGES}


def kind(wanted: CardType) -> Topic:
    return {language: Filler(book.types[wanted]) for language, book in LANGUAGES.items()}


def charge(fault: str) -> Topic:
    """What a Look or a warning is for."""
    return {
        language: Filler(book.voices["overlord"][f"why.{fault}"][0])
        for language, book in LANGUAGES.items()
    }


def _phrased(phrases: tuple[Phrase, ...]) -> dict[str, Filler]:
    return {
        phrase.language: Filler(phrase.words, feminine=phrase.feminine, plural=phrase.plural)
        for phrase in phrases
        if phrase.language in LANGUAGES and phrase.words
    }


def _in(text: Text, language: str) -> str:
    return text.get(language) or next(filter(None, text.values()), "")
