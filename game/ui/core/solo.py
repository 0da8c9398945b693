"""One person and a table of bots, in one tap."""

from dataclasses import replace

from game.model.names import clean_name, name_fault
from game.rules.chance import roll
from game.ui.core.party import Party, PartyMember
from game.ui.core.shell import Shell

_BOT_MINIONS = 3
_TYRANT = "Malgrim"


def solo_party(shell: Shell, *, as_overlord: bool) -> Party:
    """With the rules and cards of the last set-up. The Overlord has the first seat."""
    asked = (clean_name(shell.device.address().asked("name") or ""), shell.settings.name)
    usual = shell.language.pattern("solo.overlord" if as_overlord else "solo.minion")
    name = next((name for name in asked if name and not name_fault(name, ())), usual)
    party = replace(
        shell.settings.party, members=(PartyMember(name, 0),), overlord=0, open_hands=False
    )
    seed = shell.device.address().asked("seed") or shell.device.entropy()
    luck = roll(seed, "company", 1000)
    for _ in range(_BOT_MINIONS):
        party = party.with_bot(luck)
    if as_overlord:
        return party
    throne = party.with_bot(luck).members[-1]
    if not name_fault(_TYRANT, [name]):
        throne = replace(throne, name=_TYRANT)
    return replace(party, members=(throne, *party.members))
