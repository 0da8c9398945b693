"""What everyone in a room knows about it."""

from dataclasses import dataclass, replace

from game.decks.boxes import Box
from game.decks.choice import DeckChoice
from game.model.bots import Personality
from game.model.house import HouseRules
from game.model.players import MAX_PLAYERS, Name, Player, Seat
from game.model.table import RuleSet
from game.rules.seating import crowds_one_box
from game.session.messages import DeviceId
from game.session.options import TalkMode

MAX_DEVICES = 32
REACTION_SECONDS = (10, 20, 40, 0)  # zero turns the timer off
MAX_LAUGHED_AT = 8


@dataclass(frozen=True)
class Laughs:
    seat: Seat
    excuse: str  # the card's id
    count: int


@dataclass(frozen=True)
class Member:
    seat: Seat
    name: Name
    avatar: int
    device: DeviceId  # empty for a bot, which plays wherever the host is
    bot: Personality | None = None
    kept_for: DeviceId = ""  # the device that a bot is standing in for

    @property
    def player(self) -> Player:
        return Player(self.seat, self.name, self.avatar, bot=self.bot)


@dataclass(frozen=True)
class Watcher:
    """A device with no seat. A spectator's has a name, and a mere screen has none."""

    device: DeviceId
    name: Name = ""


@dataclass(frozen=True)
class Choices:
    rules: RuleSet = RuleSet.CLASSIC
    box: Box = Box.RED
    house: HouseRules = HouseRules()
    overlord: Seat | None = None  # None draws lots
    reaction_seconds: int = 20
    bots_wait: bool = False  # they go on only when somebody taps
    locked: bool = False
    code_hidden: bool = False
    deck: DeckChoice = DeckChoice()
    box_chosen: bool = False  # by the host, so it is never changed for them
    talk: TalkMode = TalkMode.ALOUD


@dataclass(frozen=True)
class Room:
    host: DeviceId
    members: tuple[Member, ...] = ()  # clockwise
    watchers: tuple[Watcher, ...] = ()
    choices: Choices = Choices()
    away: frozenset[DeviceId] = frozenset()
    overdue: frozenset[DeviceId] = frozenset()  # away so long that the table may carry on
    banned: tuple[DeviceId, ...] = ()
    next_seat: Seat = 0
    games: int = 0  # how many have been started
    laughs: tuple[Laughs, ...] = ()  # for this game's funniest excuses

    @property
    def seated(self) -> tuple[DeviceId, ...]:
        return tuple(dict.fromkeys(member.device for member in self.members if member.device))

    @property
    def devices(self) -> tuple[DeviceId, ...]:
        """In seat order, then the watchers."""
        return self.seated + tuple(watcher.device for watcher in self.watchers)

    @property
    def voters(self) -> set[DeviceId]:
        """Those who lost a seat count too, or a splinter could drop the rest and be a majority."""
        return {self.host, *self.seated, *(w.device for w in self.watchers if w.name)}

    @property
    def loudspeaker(self) -> DeviceId:
        """The one device that makes the sound where everybody sits together."""
        screens = (w.device for w in self.watchers if not w.name and w.device not in self.away)
        return next(screens, self.host)

    @property
    def full(self) -> bool:
        return len(self.devices) >= MAX_DEVICES

    @property
    def stale_watcher(self) -> DeviceId:
        """One who may make way in a full room, if there is any."""
        return next((w.device for w in self.watchers if w.device in self.overdue), "")

    @property
    def crowded(self) -> bool:
        return crowds_one_box(self.choices.rules, len(self.members))

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(member.player for member in self.members)

    def member(self, seat: Seat) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)

    def members_on(self, device: DeviceId) -> tuple[Member, ...]:
        return tuple(member for member in self.members if member.device == device)

    def device_of(self, seat: Seat) -> DeviceId:
        return next((member.device for member in self.members if member.seat == seat), "")

    def name_of(self, device: DeviceId) -> str:
        people: tuple[Member | Watcher, ...] = (*self.members, *self.watchers)
        return next((who.name for who in people if who.device == device), "")

    def may_unseat(self, device: DeviceId, member: Member) -> bool:
        """Or hand the seat to a bot. Any player may, once its own device is overdue."""
        abandoned = member.device in self.overdue and device in self.seated
        return abandoned or device in (member.device, self.host)

    def with_members(self, members: tuple[Member, ...]) -> "Room":
        """A device that loses its last seat stays on to watch."""
        seated = {member.device for member in members}
        unseated = (Watcher(d, self.name_of(d)) for d in self.devices if d not in seated)
        return replace(self, members=members, watchers=tuple(unseated))

    def without_watcher(self, device: DeviceId) -> "Room":
        return replace(self, watchers=tuple(w for w in self.watchers if w.device != device))

    def within_limits(self) -> bool:
        distinct = len({member.seat for member in self.members if member.seat < self.next_seat})
        crowd = max(len(self.devices), len(self.away), len(self.overdue), len(self.banned))
        timed = self.choices.reaction_seconds in REACTION_SECONDS
        few = crowd <= MAX_DEVICES and len(self.laughs) <= MAX_LAUGHED_AT
        return distinct == len(self.members) <= MAX_PLAYERS and few and timed
