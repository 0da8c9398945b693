"""The choices that start a game on one device."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from game.decks.boxes import Box
from game.decks.choice import DeckChoice
from game.model.avatars import free_avatar
from game.model.bots import Personality
from game.model.faults import Fault
from game.model.house import HouseRules
from game.model.names import clean_name, name_fault
from game.model.players import MIN_PLAYERS, Name, Player
from game.model.table import RuleSet
from game.rules.seating import crowds_one_box

if TYPE_CHECKING:
    from game.rules.referee import Setup


@dataclass(frozen=True)
class PartyMember:
    name: Name
    avatar: int
    bot: Personality | None = None


@dataclass(frozen=True)
class Party:
    members: tuple[PartyMember, ...] = tuple(
        PartyMember("", avatar) for avatar in range(MIN_PLAYERS)
    )
    rules: RuleSet = RuleSet.CLASSIC
    box: Box = Box.RED
    overlord: int | None = None  # a position among the members; None draws lots
    open_hands: bool = False
    house: HouseRules = HouseRules()
    deck: DeckChoice = DeckChoice()
    box_chosen: bool = False  # by the player, so it is never changed for them

    @property
    def crowded(self) -> bool:
        """One box would run thin."""
        return crowds_one_box(self.rules, len(self.members))

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(
            Player(n, clean_name(m.name), m.avatar, bot=m.bot) for n, m in enumerate(self.members)
        )

    def with_usual_box(self) -> "Party":
        """Both boxes for a crowd, unless somebody has chosen. Only red is had without choosing."""
        outgrown = self.crowded and self.box is Box.RED and not self.box_chosen
        return replace(self, box=Box.BOTH) if outgrown else self

    def name_faults(self) -> dict[int, Fault]:
        names = [clean_name(member.name) for member in self.members]
        faults = ((place, name_fault(name, names[:place])) for place, name in enumerate(names))
        return {place: fault for place, fault in faults if fault}

    def setup(self) -> "Setup":
        from game.rules.referee import Setup  # the home page reads a party, but needs no rules

        overlord = self.overlord if self.overlord in range(len(self.members)) else None
        return Setup(self.rules, self.players, overlord, self.house)

    def with_member(self, place: int, member: PartyMember) -> "Party":
        return replace(self, members=(*self.members[:place], member, *self.members[place + 1 :]))

    def with_seat(self, place: int, member: PartyMember, *, crowned: bool) -> "Party":
        members = (*self.members[:place], member, *self.members[place:])
        overlord = None if self.overlord is None else self.overlord + (self.overlord >= place)
        return replace(self, members=members, overlord=place if crowned else overlord)

    def with_newcomer(self) -> "Party":
        newcomer = PartyMember("", free_avatar(member.avatar for member in self.members))
        return replace(self, members=(*self.members, newcomer))

    def with_players(self, players: Iterable[Player]) -> "Party":
        """These people, with empty seats to make up the numbers. The throne is drawn by lot."""
        members = tuple(PartyMember(player.name, player.avatar, player.bot) for player in players)
        party = replace(self, members=members, overlord=None)
        while len(party.members) < MIN_PLAYERS:
            party = party.with_newcomer()
        return party

    def with_bot(self, luck: int = 0) -> "Party":
        """It takes the last seat that has no name yet, or else a new one."""
        from game.session.recruits import recruit  # the home page reads a party, but needs no bots

        empty = (n for n, member in enumerate(self.members) if not member.name.strip())
        place = max(empty, default=len(self.members))
        bot = recruit(place, self.players, luck)
        return self.with_member(place, PartyMember(bot.name, bot.avatar, bot.bot))

    def without(self, place: int) -> "Party":
        return self._reordered([n for n in range(len(self.members)) if n != place])

    def moved_up(self, place: int) -> "Party":
        """The table is round, so the first seat trades with the last."""
        order = list(range(len(self.members)))
        order[place - 1], order[place] = order[place], order[place - 1]
        return self._reordered(order)

    def _reordered(self, order: list[int]) -> "Party":
        overlord = next((new for new, old in enumerate(order) if old == self.overlord), None)
        return replace(self, members=tuple(self.members[n] for n in order), overlord=overlord)
