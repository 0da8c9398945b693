"""One person and a table of bots, in one tap."""

from dataclasses import replace

from game.model.names import clean_name, name_fault
from game.rules.chance import roll
from game.ui.core.party import Party, PartyMember
from game.ui.core.shell import Shell

_BOT_MINIONS = 3


def own_name(shell: Shell, *, as_overlord: bool = False) -> str:
    asked = (clean_name(shell.device.address().asked("name") or ""), shell.settings.name)
    usual = shell.language.pattern("solo.overlord" if as_overlord else "solo.minion")
    return next((name for name in asked if name and not name_fault(name, ())), usual)


def solo_party(shell: Shell, *, as_overlord: bool) -> Party:
    """With the rules and cards of the last set-up. The Overlord has the first seat."""
    seed = shell.device.address().asked("seed") or shell.device.entropy()
    tyrant = None if as_overlord else shell.career.value.overlord.name
    return _company(shell.settings.party, own_name(shell, as_overlord=as_overlord), tyrant, seed)


def daily_party(shell: Shell, day: int) -> Party:
    """Nothing of this device's goes into it but the name, so that everyone has the same deal."""
    from game.bots.tastes import TASTES

    return _company(Party(), own_name(shell), TASTES[day % len(TASTES)].name, daily_seed(day))


def daily_seed(day: int) -> str:
    """It is that game's origin too."""
    return f"daily={day}"


def day_in(origin: str) -> int | None:
    kind, _, day = origin.partition("=")
    return int(day) if kind == "daily" and day.isdecimal() else None


def _company(choices: Party, name: str, tyrant: str | None, seed: str) -> Party:
    party = replace(choices, members=(PartyMember(name, 0),), overlord=0, open_hands=False)
    luck = roll(seed, "company", 1000)
    for _ in range(_BOT_MINIONS):
        party = party.with_bot(luck)
    if tyrant is None:
        return party
    throne = party.with_bot(luck).members[-1]
    if not name_fault(tyrant, [name]):
        throne = replace(throne, name=tyrant)
    return replace(party, members=(throne, *party.members))
