"""From a game's log to its chronicle."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile

from game.chronicle.record import (
    BestExcuse,
    Chronicle,
    ChronicleEntry,
    Deed,
    GameResult,
    Person,
    Prop,
)
from game.model import events
from game.model.cards import Excuse
from game.model.events import Event, standing
from game.model.phases import Verdict
from game.model.players import Seat
from game.model.reasons import Reason
from game.model.table import Table
from game.session.best_excuse import best_excuse

_DEEDS: dict[type, Deed] = {
    events.Joined: Deed.JOINED,
    events.Left: Deed.LEFT,
    events.Crowned: Deed.CROWNED,
    events.Questioned: Deed.QUESTIONED,
    events.Told: Deed.TOLD,
    events.Blamed: Deed.BLAMED,
    events.Interrupted: Deed.INTERRUPTED,
    events.Contradicted: Deed.CONTRADICTED,
    events.Swapped: Deed.SWAPPED,
    events.Challenged: Deed.CHALLENGED,
    events.Confiscated: Deed.CONFISCATED,
    events.Silenced: Deed.SILENCED,
    events.Withered: Deed.WITHERED,
    events.Tallied: Deed.VOTED,
    events.Begged: Deed.BEGGED,
    events.MercyDenied: Deed.MERCY_DENIED,
}
_FIELDS = ("target", "type", "reason", "looks", "ayes", "noes")  # shared by entries and events


def chronicle_of(log: Sequence[Event], table: Table, name: str, ended_at: int) -> Chronicle:
    story, builder = standing(log), _ChronicleBuilder()
    plan = tuple(map(builder.place_of, table.plan))
    for event in dropwhile(lambda event: isinstance(event, events.Joined), story):
        builder.note(event)
    end = next((at for at, event in enumerate(story) if isinstance(event, events.Ended)), 0)
    people = _people(story, table)
    known = {None, *(person.seat for person in people)}  # a log from another device may name others
    best = None
    if (won := best_excuse(story)) and won.seat in known:
        card = builder.place_of(won.excuse)
        best = BestExcuse(won.seat, card, won.words, won.votes, won.laughs, won.tied)
        people = tuple(replace(person, acclaimed=person.seat == won.seat) for person in people)
    lines = [event for event in story if isinstance(event, events.Quipped)]
    named = {card for line in lines for card in line.cards}
    questioned = any(isinstance(event, events.Questioned) for event in story)
    unplayed = not (questioned or any(person.culprit for person in people))
    typed = events.typed_mission(story)
    return Chronicle(
        GameResult(name, ended_at, table.rules, people, fate=end, unplayed=unplayed),
        table.mission.text if table.mission else {"": typed} if typed else None,
        plan,
        tuple(Prop(it.title, it.icon, it.type, it.phrases * (it in named)) for it in builder.cards),
        tuple(entry for entry in builder.entries if {entry.seat, entry.target} <= known),
        table.mission.phrases if table.mission and lines else (),
        best,
    )


def _people(story: list[Event], table: Table) -> tuple[Person, ...]:
    """Those at the table, clockwise, and then those who left."""
    verdict = table.phase if isinstance(table.phase, Verdict) else Verdict((), (), table.overlord)
    present = {
        player.seat: Person(
            player.seat,
            player.name,
            player.avatar,
            player.looks,
            len(player.points),
            overlord=player.seat == table.overlord and not table.rules.traits.overlord_plays,
            culprit=player.seat in verdict.culprits,
            winner=player.seat in verdict.winners,
        )
        for player in table.everyone
    }
    looks = {event.seat: event.looks for event in story if isinstance(event, events.Withered)}
    gone = {
        event.seat: Person(
            event.seat, event.name, event.avatar, looks.get(event.seat, 0), left=True
        )
        for event in story
        if isinstance(event, events.Joined) and event.seat not in present
    }
    expelled = {e.seat for e in story if isinstance(e, events.Joined) and e.expelled}
    return tuple(replace(p, expelled=p.seat in expelled) for p in (present | gone).values())


class _ChronicleBuilder:
    def __init__(self) -> None:
        self.entries: list[ChronicleEntry] = []
        self.cards: dict[Excuse, int] = {}
        self._told: list[ChronicleEntry] = []  # since the floor last changed hands
        self._threat = Reason.NONE  # of the Look that Mercy may yet stop

    def place_of(self, card: Excuse) -> int:
        return self.cards.setdefault(card, len(self.cards))

    def note(self, event: Event) -> None:
        if isinstance(event, events.Faltered):
            self._threat = event.reason
        if (entry := self._entry(event)) is None:
            return
        if entry.deed is Deed.TOLD:
            self._told.append(entry)
        elif entry.deed is Deed.BLAMED:
            entry = replace(entry, cards=self._evidence(entry.seat))
        if entry.deed in (Deed.BLAMED, Deed.QUESTIONED, Deed.ROUND_BEGAN):
            self._told = []
        self.entries.append(entry)

    def _evidence(self, blamer: Seat) -> tuple[int, ...]:
        """The cards of the blamer's story. Those just laid need no line of their own."""
        told = [entry for entry in self._told if entry.seat == blamer]
        while self.entries and any(self.entries[-1] is entry for entry in told):
            self.entries.pop()
        return tuple(card for entry in told for card in entry.cards)

    def _entry(self, event: Event) -> ChronicleEntry | None:
        match event:
            case events.Said(seat, text):
                return ChronicleEntry(Deed.SAID, seat, words={"": text})
            case events.Quipped(seat, _, patterns, slots, named):
                line = ChronicleEntry(Deed.SAID, seat, words=event.kept_text)
                places = tuple(map(self.place_of, named))
                return replace(line, cards=places, patterns=patterns if slots else (), slots=slots)
            case events.RoundBegan(overlord=overlord):
                return ChronicleEntry(Deed.ROUND_BEGAN, overlord)
            case events.Substituted(seat, bot):
                return ChronicleEntry(Deed.BOT_IN if bot else Deed.BOT_OUT, seat)
            case events.MercyStood(seat):
                return ChronicleEntry(Deed.MERCY_STOOD, seat, reason=self._threat)
            case events.PleaJudged(seat, spared, card):
                return ChronicleEntry(
                    Deed.SPARED if spared else Deed.SKULL if card else Deed.REFUSED, seat
                )
        if type(event) not in _DEEDS:
            return None
        facts = vars(event)
        cards = (self.place_of(facts["excuse"]),) if facts.get("excuse") else ()
        shared = {name: facts[name] for name in _FIELDS if name in facts}
        return ChronicleEntry(_DEEDS[type(event)], facts["seat"], cards=cards, **shared)
