"""What everyone in a room knows about it."""

from dataclasses import dataclass, replace

from game.decks.boxes import Box
from game.decks.choice import DeckChoice
from game.model.bots import Personality
from game.model.cards import CardType
from game.model.house import HouseRules
from game.model.players import MAX_PLAYERS, Name, Player, Seat
from game.model.table import RuleSet
from game.rules.seating import crowds_one_box
from game.session.messages import DeviceId
from game.session.options import TalkMode

MAX_DEVICES = 32
REACTION_SECONDS = (10, 20, 40, 0)  # zero turns the timer off
MAX_LAUGHED_AT = 8
MAX_VOICES = 8
MAX_BANNED = 400  # a device and its browser count as one each
# The room travels whole, also in a guest's report to a new host, so these are kept small.
MAX_GUEST_CARDS = 60
MAX_GUEST_TITLE = 50
MAX_GUEST_TEXT = 120
_LONGEST_KEY = 64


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
class BrowserMark:
    """The same whenever that browser enters this room, as any device and under any name."""

    device: DeviceId
    mark: str


@dataclass(frozen=True)
class Voice:
    """A device in the voice chat."""

    device: DeviceId
    call: str  # new each time that it joins
    microphone: bool = True
    unreached: frozenset[DeviceId] = frozenset()  # those to which it has found no route


@dataclass(frozen=True)
class GuestCard:
    """An Excuse that was written in the lobby."""

    key: str
    device: DeviceId
    title: str
    text: str = ""
    type: CardType = CardType.WILD
    icon: str = ""

    def within_limits(self) -> bool:
        worded = 0 < len(self.title) <= MAX_GUEST_TITLE and len(self.text) <= MAX_GUEST_TEXT
        short = max(len(self.key), len(self.device), len(self.icon)) <= _LONGEST_KEY
        return worded and short and self.key.isascii() and self.key.isalnum()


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
    strangers: bool = False


@dataclass(frozen=True)
class Room:
    host: DeviceId  # keeps the game
    members: tuple[Member, ...] = ()  # clockwise
    watchers: tuple[Watcher, ...] = ()
    choices: Choices = Choices()
    away: frozenset[DeviceId] = frozenset()
    overdue: frozenset[DeviceId] = frozenset()  # away so long that the table may carry on
    dropped: frozenset[DeviceId] = frozenset()  # carried on without, and not yet back
    banned: tuple[str, ...] = ()  # devices, and the marks of their browsers
    next_seat: Seat = 0
    games: int = 0  # how many have been started
    laughs: tuple[Laughs, ...] = ()  # for this game's funniest excuses
    founder: DeviceId = ""  # the first host. Empty in a room that was opened with no keys
    owner: DeviceId = ""  # has the controls whoever hosts, and cannot be removed
    remote: DeviceId = ""  # has been given the controls
    deputy: DeviceId = ""  # may take over, even with no seat
    ticket: str = ""  # what a newcomer's link must hold, once a new link has been issued
    marks: tuple[BrowserMark, ...] = ()
    muted: frozenset[DeviceId] = frozenset()
    voices: tuple[Voice, ...] = ()
    given_voice: frozenset[DeviceId] = frozenset()  # among strangers
    absent: tuple[Member, ...] = ()  # who has left this game, and may come back to it
    guest_cards: tuple[GuestCard, ...] = ()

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
    def heirs(self) -> set[DeviceId]:
        """Who may host, and so learn every hand. It may be the dropped who have the real room."""
        others = (self.remote,) if self.choices.strangers else (*self.seated, *self.dropped)
        return {self.host, self.owner, self.deputy, *others} - {""}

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
        stale = self.overdue - {self.owner}
        return next((w.device for w in self.watchers if w.device in stale), "")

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

    def manages(self, device: DeviceId) -> bool:
        """Whether it has the controls. A successor has them only while the owner is away."""
        standing_in = device == self.host and (not self.owner or self.owner in self.away)
        return standing_in or (bool(device) and device in (self.owner, self.remote))

    def mark_of(self, device: DeviceId) -> str:
        return next((it.mark for it in self.marks if it.device == device), "")

    def voice_of(self, device: DeviceId) -> Voice | None:
        return next((voice for voice in self.voices if voice.device == device), None)

    def may_join_voice(self, device: DeviceId) -> bool:
        return not self.choices.strangers or device in self.given_voice or self.manages(device)

    def is_heard(self, device: DeviceId) -> bool:
        """Of two with no route between them, the one who lacks more routes counts as unheard."""
        own = self.voice_of(device)
        if own is None or not own.microphone or device in self.muted:
            return False
        others = (voice for voice in self.voices if voice.device in own.unreached)
        return all(len(other.unreached) > len(own.unreached) for other in others)

    def absentee(self, device: DeviceId, name: str) -> Member | None:
        """Whose place somebody comes back to: by their name or, with no other seat, by browser."""
        mark = self.mark_of(device)
        own = {device, *(it.device for it in self.marks if it.mark == mark)}
        named = (gone for gone in self.absent if gone.name.casefold() == name.casefold())
        known = (gone for gone in self.absent if gone.device in own and device not in self.seated)
        return next(named, None) or next(known, None)

    def may_unseat(self, device: DeviceId, member: Member) -> bool:
        """Or hand the seat to a bot. Any player may, once its own device is overdue."""
        trusted = device in self.seated and not self.choices.strangers
        abandoned = member.device in self.overdue and trusted
        return abandoned or device == member.device or self.manages(device)

    def with_members(self, members: tuple[Member, ...]) -> "Room":
        """A device that loses its last seat stays on to watch."""
        seated = {member.device for member in members}
        unseated = (Watcher(d, self.name_of(d)) for d in self.devices if d not in seated)
        return replace(self, members=members, watchers=tuple(unseated))

    def without_watcher(self, device: DeviceId) -> "Room":
        return replace(self, watchers=tuple(w for w in self.watchers if w.device != device))

    def within_limits(self) -> bool:
        distinct = len({member.seat for member in self.members if member.seat < self.next_seat})
        groups = self.devices, self.away, self.overdue, self.dropped, self.muted, self.given_voice
        crowd = max(map(len, groups))
        timed = self.choices.reaction_seconds in REACTION_SECONDS
        few = crowd <= MAX_DEVICES and len(self.laughs) <= MAX_LAUGHED_AT
        few &= len(self.banned) <= MAX_BANNED and len(self.voices) <= MAX_VOICES
        few &= len(self.absent) <= MAX_PLAYERS and len(self.marks) <= MAX_DEVICES + MAX_PLAYERS
        keys = {card.key for card in self.guest_cards if card.within_limits()}
        few &= len(keys) == len(self.guest_cards) <= MAX_GUEST_CARDS
        return distinct == len(self.members) <= MAX_PLAYERS and few and timed


NO_ROOM = Room("")
