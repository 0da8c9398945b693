"""What the Overlord notices in a typed story, and what each thing is worth."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import islice

from game.bots import reading
from game.bots.memory import Log, laid, last_card, owner, since, thrown_at, turns
from game.model.cards import Excuse
from game.model.events import Quipped, Said
from game.model.players import Seat
from game.model.table import Table

FEWEST_WORDS = 5
MOST_WORDS = 40
MOST_FLATTERIES = 3
_REMEMBERED = 40  # lines, typed or a bot's; an exact copy of a typed one is never forgotten


class Mark(StrEnum):
    BOSS = "boss"
    REPEATED = "repeated"
    GIBBERISH = "gibberish"
    COPIED = "copied"
    SHORT = "short"
    LONG = "long"
    SYRUP = "syrup"
    SHOUTING = "shouting"
    NO_CARD = "no_card"
    CHATTER = "chatter"
    NO_TWIST = "no_twist"
    TWIST = "twist"
    MISSION = "mission"
    MANNERS = "manners"
    CARD = "card"


WORTH = {
    Mark.BOSS: -5,
    Mark.REPEATED: -5,
    Mark.GIBBERISH: -4,
    Mark.COPIED: -4,
    Mark.SHORT: -3,
    Mark.LONG: -3,
    Mark.SYRUP: -3,
    Mark.SHOUTING: -2,
    Mark.NO_CARD: -2,
    Mark.CHATTER: -1,
    Mark.NO_TWIST: -1,
    Mark.TWIST: 1,
    Mark.MISSION: 1,
    Mark.MANNERS: 1,
    Mark.CARD: 2,
}


def merit(marks: set[Mark]) -> int:
    return sum(WORTH[mark] for mark in marks)


def worst(marks: set[Mark]) -> Mark | None:
    return next((mark for mark in Mark if mark in marks and WORTH[mark] < 0), None)


def manner(text: str) -> set[Mark]:
    """What is good or bad in any words at all."""
    flatteries = reading.flatteries(text)
    found = {
        Mark.BOSS: reading.calls_boss(text),
        Mark.GIBBERISH: reading.is_gibberish(text),
        Mark.LONG: len(text.split()) > MOST_WORDS,
        Mark.SHOUTING: reading.shouts(text),
        Mark.SYRUP: flatteries > MOST_FLATTERIES,
        Mark.MANNERS: 0 < flatteries <= MOST_FLATTERIES,
    }
    return {mark for mark, seen in found.items() if seen}


def substance(text: str, before: Log) -> set[Mark]:
    """What is wrong with words that should amount to a story or a plea."""
    short = {Mark.SHORT} if len(reading.words(text)) < FEWEST_WORDS else set()
    copy = not short and any(type(event) is Said and event.text == text for event in before)
    stale = copy or reading.echoes(text, islice(_heard(before), _REMEMBERED))
    return short | ({Mark.REPEATED} if stale else set())


def part_played(log: Log, seat: Seat) -> Log | None:
    """This turn or the one before, if the seat has the floor or has laid a card in it."""
    recent = list(islice(turns(log), 2))
    if recent and owner(recent[0]) == seat:
        return recent[0]
    for age, turn in enumerate(recent):
        if last_card(turn, seat):
            return [*turn, *recent[0]] if age else turn
    return None


def mark_story(table: Table, before: Log, said: Said, card: Excuse | None = None) -> set[Mark]:
    """`before` is the log up to these words. `card` is one that was laid only after them."""
    seat, text = said.seat, said.text
    part = part_played(before, seat)
    if part is None:
        return manner(text) - {Mark.MANNERS} | {Mark.CHATTER}
    unanswered = since(part, (Said,), seat)
    twists = [twist for _, twist in thrown_at(unanswered, seat)]
    marks = manner(text)
    if twists:
        marks.add(Mark.TWIST if any(reading.uses(text, t) for t in twists) else Mark.NO_TWIST)
    if last_card(part, seat) and not any(laid(event, seat) for event in unanswered):
        return marks - {Mark.MANNERS}  # an afterthought: the story has been judged already
    whole = " ".join([*(e.text for e in part if type(e) is Said and e.seat == seat), text])
    if card := card or last_card(part, seat):
        marks.add(Mark.CARD if reading.uses(whole, card) else Mark.NO_CARD)
    marks |= substance(text, before)
    if card and Mark.SHORT not in marks and reading.reads_out(text, card):
        marks.add(Mark.COPIED)
    return marks | ({Mark.MISSION} if _on_task(table, text) else set())


def _on_task(table: Table, text: str) -> bool:
    recalled = table.mission is not None and reading.recalls(text, table.mission)
    return recalled or any(reading.uses(text, card) for card in table.plan)


def _heard(log: Log) -> Iterator[str]:
    for event in reversed(log):
        if type(event) is Said:
            yield event.text
        elif type(event) is Quipped:
            yield from event.text.values()
