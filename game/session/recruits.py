"""Who the next bot is."""

from collections.abc import Sequence

from game.bots.names import bot_name
from game.model.avatars import free_avatar
from game.model.bots import Personality
from game.model.players import Player, Seat


def rarest_personality(players: Sequence[Player], luck: int = 0) -> Personality:
    kinds = list(Personality)
    shift, taken = luck % len(kinds), [player.bot for player in players]
    return min(kinds[shift:] + kinds[:shift], key=taken.count)


def recruit(seat: Seat, players: Sequence[Player], luck: int = 0) -> Player:
    personality = rarest_personality(players, luck)
    name = bot_name(personality, (player.name for player in players))
    avatar = free_avatar((player.avatar for player in players), after=luck - 1)
    return Player(seat, name, avatar, bot=personality)
