"""A finished game as it is kept: facts with no sentences, so that any language can retell it.

Class and field names are part of the stored format.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from game.bots.wording import worded
from game.model.cards import CardType, Excuse, Mission, Phrase, Text
from game.model.events import Quipped
from game.model.names import MAX_CODE_POINTS
from game.model.players import FATAL_LOOKS, Name, Seat
from game.model.reasons import Reason
from game.model.table import RuleSet
from game.session.codec import Malformed, decode, dumps, parse
from game.session.documents import Migration, current_format, migrated, read_field

MIGRATIONS: tuple[Migration, ...] = ()
MAX_PEOPLE = 1000  # leavers included
_LAST_DATE = 253_402_300_800_000  # the year 10000; a browser refuses to spell much later ones


class Deed(StrEnum):
    JOINED = "joined"
    LEFT = "left"
    CROWNED = "crowned"
    ROUND_BEGAN = "round_began"
    QUESTIONED = "questioned"
    TOLD = "told"
    BLAMED = "blamed"
    INTERRUPTED = "interrupted"
    CONTRADICTED = "contradicted"
    SWAPPED = "swapped"
    CHALLENGED = "challenged"
    CONFISCATED = "confiscated"
    SILENCED = "silenced"
    WITHERED = "withered"
    BEGGED = "begged"
    MERCY_DENIED = "mercy_denied"
    MERCY_STOOD = "mercy_stood"
    SPARED = "spared"
    SKULL = "skull"
    REFUSED = "refused"
    SAID = "said"
    VOTED = "voted"
    BOT_IN = "bot_in"
    BOT_OUT = "bot_out"


@dataclass(frozen=True)
class Person:
    seat: Seat
    name: Name
    avatar: int = 0
    looks: int = 0
    points: int = 0
    overlord: bool = False  # classic only, since the scored throne goes round
    left: bool = False
    culprit: bool = False
    winner: bool = False
    acclaimed: bool = False  # for the best excuse
    expelled: bool = False  # and so wins no award


@dataclass(frozen=True)
class Prop:
    """As much of an Excuse as a retelling shows."""

    title: Text
    icon: str
    type: CardType
    phrases: tuple[Phrase, ...] = ()  # if a bot spoke of it


@dataclass(frozen=True)
class ChronicleEntry:
    deed: Deed
    seat: Seat
    target: Seat | None = None
    cards: tuple[int, ...] = ()  # places in the chronicle's `props`
    type: CardType | None = None
    reason: Reason = Reason.NONE
    looks: int = 0
    words: Text | None = None
    ayes: int = 0
    noes: int = 0
    patterns: tuple[str, ...] = ()  # these two, with `cards`, word a bot's line in other languages
    slots: tuple[Mapping[str, str], ...] = ()


@dataclass(frozen=True)
class BestExcuse:
    seat: Seat
    card: int  # a place in the chronicle's `props`
    words: str = ""
    votes: int = 0
    laughs: int = 0
    tied: bool = False  # on votes


@dataclass(frozen=True)
class GameResult:
    """What a list of chronicles and the tally need."""

    id: str
    ended_at: int  # milliseconds since 1970
    rules: RuleSet
    people: tuple[Person, ...]
    fate: int = 0
    unplayed: bool = False  # it was ended before anybody was questioned

    @property
    def culprits(self) -> list[Person]:
        return [person for person in self.people if person.culprit]

    @property
    def winners(self) -> list[Person]:
        return [person for person in self.people if person.winner]


@dataclass(frozen=True)
class Chronicle:
    outcome: GameResult
    mission: Text | None = None
    plan: tuple[int, ...] = ()
    props: tuple[Prop, ...] = ()
    entries: tuple[ChronicleEntry, ...] = ()
    mission_phrases: tuple[Phrase, ...] = ()
    best: BestExcuse | None = None

    def words(self, entry: ChronicleEntry) -> Text:
        """What was said, in the language it was kept in and, for a bot, in those at hand."""
        if not entry.slots:
            return entry.words or {}
        props = (self.props[card] for card in entry.cards)
        cards = tuple(Excuse("", it.type, it.icon, it.title, {}, it.phrases) for it in props)
        mission = Mission("", self.mission or {}, self.mission_phrases)
        line = Quipped(entry.seat, entry.words or {}, entry.patterns, entry.slots, cards, mission)
        return worded(line).text

    def of(self, *deeds: Deed) -> list[ChronicleEntry]:
        return [entry for entry in self.entries if entry.deed in deeds]


def write_chronicle(chronicle: Chronicle) -> str:
    return f'{{"format":{current_format(MIGRATIONS)},{dumps(chronicle, Chronicle)[1:]}'


def read_result(text: str) -> GameResult:
    return _checked(read_field(text, MIGRATIONS, "outcome", GameResult))


def read_chronicle(text: str) -> Chronicle:
    return decode_chronicle(parse(text))


def decode_chronicle(data: object) -> Chronicle:
    """Raises `Malformed` or `TooNew`."""
    chronicle: Chronicle = decode(migrated(data, MIGRATIONS), Chronicle)
    seats = {person.seat for person in _checked(chronicle.outcome).people}
    cards = (*chronicle.plan, *(card for entry in chronicle.entries for card in entry.cards))
    if any(card >= len(chronicle.props) for card in cards):
        raise Malformed("cards")
    if not all(_complete(entry, seats) for entry in chronicle.entries):
        raise Malformed("entries")
    if (best := chronicle.best) and not (best.seat in seats and best.card < len(chronicle.props)):
        raise Malformed("best")
    return chronicle


def _complete(entry: ChronicleEntry, seats: set[Seat]) -> bool:
    aimed = entry.deed in (Deed.BLAMED, Deed.INTERRUPTED, Deed.CONTRADICTED, Deed.SWAPPED)
    return entry.seat in seats and (entry.target in seats if aimed else entry.target is None)


def _checked(result: GameResult) -> GameResult:
    people = result.people
    if not re.fullmatch(r"[\w-]{1,64}", result.id, re.ASCII):
        raise Malformed("id")
    if result.ended_at >= _LAST_DATE:
        raise Malformed("ended_at")
    sound = {p.seat for p in people if len(p.name) <= MAX_CODE_POINTS and p.looks <= FATAL_LOOKS}
    if not 0 < len(people) == len(sound) <= MAX_PEOPLE:
        raise Malformed("people")
    return result
