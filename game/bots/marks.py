"""What the Overlord notices in a typed story or plea. What it is unsure of earns no mark at all."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from game.bots import ears, reading
from game.bots.memory import Log, laid, last_card, owner, since, thrown_at, turns
from game.bots.reading import Sense
from game.bots.relevance import card_subject, evidence, mission_subject, rarity, telling
from game.bots.tastes import Taste, taste_of
from game.bots.word_table import TABLES
from game.model.cards import Excuse
from game.model.events import Quipped, Said
from game.model.marks import Finding, Mark, Marking, Points
from game.model.players import Seat
from game.model.table import Table

FEWEST_WORDS = 4
MOST_FLATTERIES = 4
BRIEF_WORDS, LONG_WORDS = 12, 30
_FEWEST_OWN_WORDS = 2
_REMEMBERED = 40  # lines, typed or a bot's; an exact copy of a typed one is never forgotten

# Each mark, with the plain words that earned it.
Noticed = dict[Mark, tuple[str, ...]]


def mark_story(table: Table, before: Log, said: Said, card: Excuse | None = None) -> Marking:
    """`before` is the log up to these words. `card` is one that was laid only after them."""
    text, language = said.text, ears.language_of(said.text)
    noticed = _manner(text, language)
    if (part := part_played(before, said.seat)) is None:
        noticed.pop(Mark.MANNERS, None)
        return _marking(table, said, noticed | {Mark.CHATTER: ()})
    unanswered = since(part, (Said,), said.seat)
    if not (earnest := _is_earnest(text, language)):
        noticed.pop(Mark.MANNERS, None)
    for _, twist in thrown_at(unanswered, said.seat) if earnest else ():
        noticed |= _if_any(Mark.TWIST, evidence(text, card_subject(twist, language), language))
    if last_card(part, said.seat) and not any(laid(event, said.seat) for event in unanswered):
        noticed.pop(Mark.MANNERS, None)  # an afterthought: the story has been judged already
        return _marking(table, said, noticed)
    noticed |= _staleness(text, before, FEWEST_WORDS)
    if (card := card or last_card(part, said.seat)) and Mark.SHORT not in noticed:
        earlier = [e.text for e in part if type(e) is Said and e.seat == said.seat]
        noticed |= _use_of(card, text, earlier, language, earnest=earnest)
    if Mark.CARD in noticed or Mark.TWIST in noticed:
        noticed |= _extras(table, said, language)
    return _marking(table, said, noticed)


def mark_plea(table: Table, before: Log, said: Said) -> Marking:
    text, language = said.text, ears.language_of(said.text)
    noticed = _manner(text, language) | _staleness(text, before, fewest=2)
    for excusable in (Mark.SHOUTING, Mark.SYRUP):
        noticed.pop(excusable, None)
    noticed |= _if_any(Mark.DEFIANT, reading.found("defiance", text))
    # A plea is about nobody else, so a rude name is either the speaker's or the Overlord's.
    names = reading.found("insults", text, language)
    humble = reading.found("grovelling", text, language) if names else True
    sound = len(ears.words(text)) < reading.FEWEST_TO_WEIGH or _is_earnest(text, language)
    if humble and (names or sound) and not reading.found("jibe", text):
        begging = reading.found("apology", text, language) or reading.found("flattery", text)
        lenient = reading.sense(text, language) is Sense.FOREIGN
        noticed |= {Mark.BEGGING: tuple(begging[:2])} if begging or lenient else {}
    return _marking(table, said, noticed)


def part_played(log: Log, seat: Seat) -> Log | None:
    """This turn or the one before, if the seat has the floor or has laid a card in it."""
    recent = list(islice(turns(log), 2))
    if recent and owner(recent[0]) == seat:
        return recent[0]
    for age, turn in enumerate(recent):
        if last_card(turn, seat):
            return [*turn, *recent[0]] if age else turn
    return None


def word_to_pick_up(table: Table, text: str, marking: Marking | None = None) -> str | None:
    """As it was typed: one that showed the card, or else the rarest that is nobody's name."""
    language = ears.language_of(text)
    known, names = TABLES.get(language), (player.name for player in table.everyone)
    flattery, rude = reading.found("flattery", text), reading.found("insults", text)
    aside = ears.words(" ".join((*flattery, *rude, *names)))
    own = [word for word in telling(ears.words(text), language) if word not in aside]
    shown = (it.words for it in (marking.findings if marking else ()) if it.mark is Mark.CARD)
    fitting = [word for word in next(shown, ()) if word in own][:1] or own

    def interest(word: str) -> tuple[bool, float, int]:
        return known is not None and word in known, rarity(word, known), len(word)

    best = max((word for word in fitting if len(word) <= 20), key=interest, default=None)
    return next((typed for typed, plain in ears.tokens(text) if plain == best), None)


def _manner(text: str, language: str) -> Noticed:
    """What is good or bad in any words at all."""
    flatteries = reading.found("flattery", text)
    noticed = _if_any(Mark.INSULT, reading.found("abuse", text))
    noticed |= _if_any(Mark.BOSS, reading.calls_boss(text).split())
    noticed |= _if_any(
        Mark.SYRUP if len(flatteries) > MOST_FLATTERIES else Mark.MANNERS, flatteries
    )
    noticed |= {Mark.GIBBERISH: ()} if reading.sense(text, language) is Sense.NONSENSE else {}
    return noticed | ({Mark.SHOUTING: ()} if reading.shouts(text) else {})


def _is_earnest(text: str, language: str) -> bool:
    sound = reading.sense(text, language) in (Sense.SOUND, Sense.FOREIGN)
    return sound and not reading.may_be_rude(text, language)


def _staleness(text: str, before: Log, fewest: int) -> Noticed:
    if len(ears.words(text)) < fewest:
        return {Mark.SHORT: ()}
    copy = any(type(event) is Said and event.text == text for event in before)
    stale = copy or reading.echoes(text, islice(_heard(before), _REMEMBERED))
    return {Mark.REPEATED: ()} if stale else {}


def _use_of(
    card: Excuse, text: str, earlier: list[str], language: str, *, earnest: bool
) -> Noticed:
    printed = ears.words(" ".join((*card.title.values(), *card.text.values())))
    if len(set(ears.words(text)).difference(printed)) < 2:
        return {Mark.COPIED: ()}
    whole = " ".join([*earlier, text])
    shown = evidence(whole, card_subject(card, language), language)
    # Padding round a card's name would suit any card at all.
    stock = ears.listed("stock", language).difference(ears.words(" ".join(card.title.values())))
    padding = stock.union(*map(str.split, reading.found("flattery", whole)))
    shown = tuple(word for word in shown if word not in padding)
    added = set(telling(ears.words(whole), language)).difference(printed)
    thin = len(added - padding) < _FEWEST_OWN_WORDS and not added.isdisjoint(padding)
    if not earnest or not added or thin or reading.denies(text, shown, language):
        return {}
    return {Mark.CARD: shown} if shown or reading.sense(text, language) is Sense.FOREIGN else {}


def _extras(table: Table, said: Said, language: str) -> Noticed:
    """What makes a good story better, to one Overlord or another."""
    text, length = said.text, len(ears.words(said.text))
    tasks = [card_subject(card, language) for card in table.plan]
    tasks += [mission_subject(table.mission, language)] if table.mission else []
    recalled = next(filter(None, (evidence(text, task, language) for task in tasks)), ())
    names = (" ".join(ears.words(table.player(seat).name)) for seat in table.minions_but(said.seat))
    story = f" {' '.join(ears.words(text))} "
    return (
        _if_any(Mark.MISSION, recalled)
        | _if_any(Mark.FLATTERY, reading.found("flattery", text)[1:])
        | _if_any(Mark.NUMBERS, reading.found("numbers", text, language))
        | _if_any(Mark.GOSSIP, [name for name in names if name and f" {name} " in story])
        | ({Mark.BRIEF: ()} if length <= BRIEF_WORDS else {})
        | ({Mark.LONG: ()} if length > LONG_WORDS else {})
    )


def _marking(table: Table, said: Said, noticed: Noticed) -> Marking:
    """Beside a grave fault nothing else pleases."""
    taste = taste_of(table.player(table.overlord).name)
    marking = Marking(said.seat, tuple(_findings(taste, noticed)))
    faults = tuple(finding for finding in marking.findings if finding.points < 0)
    return replace(marking, findings=faults) if marking.fault else marking


def _findings(taste: Taste, noticed: Noticed) -> Iterator[Finding]:
    for mark in Mark:
        if mark in noticed and (points := taste.worth(mark)):
            yield Finding(mark, Points(points), noticed[mark][:3])


def _if_any(mark: Mark, words: Sequence[str]) -> Noticed:
    return {mark: tuple(words)} if words else {}


def _heard(log: Log) -> Iterator[str]:
    for event in reversed(log):
        if type(event) is Said:
            yield event.text
        elif type(event) is Quipped:
            yield from event.text.values()
