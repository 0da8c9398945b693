"""A chronicle as plain sentences, for the page, the picture and the copied text alike."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from game.chronicle.record import Chronicle, ChronicleEntry, Deed, GameResult, Person
from game.model.cards import Text
from game.model.names import tidy, undirected
from game.model.players import Seat
from game.ui.core.pen import Pen


def _plain(text: str) -> str:
    return tidy(undirected(text))


def fenced(pen: Pen, text: str) -> str:
    """Somebody's own text on one line, unable to turn the sentence round it back to front."""
    return pen.listing([_plain(text)])


def names(pen: Pen, people: Iterable[Person]) -> str:
    return pen.listing([_plain(person.name) for person in people])


def headline(pen: Pen, outcome: GameResult) -> str:
    if not (culprits := outcome.culprits):
        return pen.text("verdict.nobody")
    return pen.text("verdict.culprits", names=names(pen, culprits), count=len(culprits))


def victory(pen: Pen, outcome: GameResult) -> str:
    winners = outcome.winners
    words = pen.text("verdict.winners", names=names(pen, winners), count=len(winners))
    return words if winners else ""


def why_they_won(pen: Pen, outcome: GameResult) -> str:
    """Empty if the points say it all."""
    if not (winners := outcome.winners):
        return ""
    count = winners[0].points
    rivals = [p for p in outcome.people if p.points >= count and not (p.winner or p.left)]
    if tied := [person for person in rivals if not person.culprit]:
        winner = names(pen, winners)
        return pen.text("verdict.tie", names=names(pen, tied), winner=winner, count=count)
    return pen.text("verdict.guilty_lose", names=names(pen, rivals)) if rivals else ""


def fate(pen: Pen, outcome: GameResult) -> str:
    fates = pen.language.choices("fates")
    words = pen.text("verdict.fate", fate=fates[outcome.fate % len(fates)])
    return words if outcome.culprits else ""


def ranked(outcome: GameResult) -> list[Person]:
    """Best first, and then a classic Overlord, who is above such things, and any leavers."""
    return sorted(
        outcome.people,
        key=lambda p: (p.left, p.overlord, p.culprit, not p.winner, -p.points, p.looks),
    )


def note(pen: Pen, person: Person) -> str:
    key = "chronicle.gone" if person.left else "overlord" if person.overlord else ""
    return key and pen.text(key)


@dataclass(frozen=True)
class Chapter:
    title: str
    entries: list[ChronicleEntry]


class Retelling:
    def __init__(self, pen: Pen, chronicle: Chronicle, date: str = "") -> None:
        self.pen = pen
        self.chronicle = chronicle
        self.outcome = chronicle.outcome
        self.traits = self.outcome.rules.traits
        self.dateline = f"{date} · {pen.text(f'rules.{self.outcome.rules}')}"
        self.people = {person.seat: person for person in self.outcome.people}
        self.blames = [(e.seat, e.target or 0) for e in chronicle.of(Deed.BLAMED)]

    def name(self, seat: Seat) -> str:
        return fenced(self.pen, self.people[seat].name)

    def words(self, text: Text) -> str:
        return fenced(self.pen, self.pen.language.of(text))

    def quotable(self, text: Text | None) -> str:
        return fenced(self.pen, self.pen.quotable(text or {}))

    def titles(self, cards: Iterable[int]) -> str:
        titles = (self.quotable(self.chronicle.props[card].title) for card in cards)
        return self.pen.listing([self.pen.text("chronicle.quoted", words=t) for t in titles])

    def task(self) -> tuple[str, str]:
        """The heading and the words of the mission, or of the plan."""
        pen, mission = self.pen, self.chronicle.mission
        if self.traits.plan_size:
            plan = pen.text("event.plan_set", plan=self.titles(self.chronicle.plan))
            return pen.text("chronicle.plan"), plan
        key = "chronicle.quoted" if mission else "chronicle.mission.own"
        return pen.text("chronicle.mission"), pen.text(key, words=self.quotable(mission))

    def best_excuse(self) -> str:
        if (best := self.chronicle.best) is None:
            return ""
        key = "chronicle.best.typed" if best.words else "chronicle.best"
        card, words = self.titles([best.card]), self.quotable({"": best.words})
        return self.pen.text(key, name=self.name(best.seat), excuse=card, words=words)

    def chapters(self) -> list[Chapter]:
        """A round is a chapter. In a game without rounds, each interrogation is."""
        rounds = self.traits.has_rounds
        opener = Deed.ROUND_BEGAN if rounds else Deed.QUESTIONED
        parts: list[list[ChronicleEntry]] = [[]]
        opened = False
        for entry in self.chronicle.entries:
            if entry.deed is opener and opened:
                parts.append([] if rounds else self._take_question(parts[-1]))
            opened = opened or entry.deed is opener
            if opened or not (rounds and entry.deed is Deed.CROWNED):  # the round says who
                parts[-1].append(entry)
        key = "chronicle.round" if rounds else "chronicle.chapter"
        return [Chapter(self.pen.text(key, number=n), p) for n, p in enumerate(parts, 1) if p]

    def _take_question(self, entries: list[ChronicleEntry]) -> list[ChronicleEntry]:
        """The Overlord's words come just before the questioning that they open."""
        last = entries[-1]
        return [entries.pop()] if last.deed is Deed.SAID and self.people[last.seat].overlord else []

    def sentence(self, entry: ChronicleEntry) -> str:
        pen = self.pen
        return pen.text(
            _key(pen, entry),
            seat=self.name(entry.seat),
            name=self.name(entry.seat),
            target="" if entry.target is None else self.name(entry.target),
            excuse=self.titles(entry.cards),
            type=pen.text(f"wanted.{entry.type or 'wild'}"),
            reason=pen.text(f"because.{entry.reason}"),
            looks=entry.looks,
            ayes=entry.ayes,
            noes=entry.noes,
            words=self.quotable(self.chronicle.words(entry)),
        )

    def journey(self) -> list[str]:
        """The picture of the blame, in words."""
        if not self.blames:
            return [self.pen.text("chronicle.web.none")]
        counted = [("pair", pair, count) for pair, count in Counter(self.blames).most_common()]
        return [
            self.pen.text(f"chronicle.web.{key}", seat=self.name(a), target=self.name(b), count=n)
            for key, (a, b), n in (*counted, ("last", self.blames[-1], 1))
        ]


def _key(pen: Pen, entry: ChronicleEntry) -> str:
    match entry.deed:
        case Deed.BLAMED if not entry.cards:
            return "event.blamed" if entry.type else "event.blamed.plain"
        case Deed.BLAMED:
            return "chronicle.blamed.typed" if entry.type else "chronicle.blamed"
        case Deed.INTERRUPTED if not entry.cards:
            return "event.interrupted.plain"
        case Deed.SPARED | Deed.SKULL | Deed.REFUSED:
            return f"event.plea_judged.{entry.deed}"
        case Deed.ROUND_BEGAN:
            return "event.crowned"
    own = f"chronicle.{entry.deed}"  # where the story so far has no sentence that will do
    return own if own in pen.language else f"event.{entry.deed}"
