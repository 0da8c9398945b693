"""Which one-device game, or set-up for one, an address leads to."""

from dataclasses import replace
from zlib import crc32

from game.chronicle.career import day_of
from game.ui.core import launch
from game.ui.core.address import DAILY, GAME, HOME, SETUP, SOLO, Address
from game.ui.core.party import Party
from game.ui.core.shell import Page, Shell
from game.ui.core.solo import daily_party, daily_seed
from game.ui.decks.choosing import linked_choice
from game.ui.setup.games import resume_game, start_game
from game.ui.setup.page import SetupPage, setup_draft


def page_at(shell: Shell, address: Address) -> Page | None:
    if address.place.startswith(GAME):
        page = resume_game(shell, address.place.removeprefix(GAME))
        if page is None:
            shell.device.go(address.moved_to(HOME), replace=True)
        return page
    if address.place.startswith(SETUP):
        if SETUP not in shell.visited:
            shell.visited[SETUP] = _setup(shell, address)
        return shell.visited[SETUP]
    if (address.asked(SOLO) or "").strip().lower() == DAILY:
        day = day_of(shell.device.date())
        seed = daily_seed(day)
        return _game_begun_at(shell, seed) or start_game(shell, daily_party(shell, day), seed, seed)
    # "Play solo" leads to a place, and always means a new game.
    origin = "" if address.place.startswith(SOLO) else launch.origin(address.parameters)
    return _game_begun_at(shell, origin) or _new_game(shell, address, origin)


def _setup(shell: Shell, address: Address) -> SetupPage:
    draft = setup_draft(shell)
    party, shell.proposed_party = shell.proposed_party, None
    if party:
        draft.set(party)
    else:
        party = launch.with_choices(_with_linked_deck(shell, draft.value), address.parameters)
    return SetupPage(shell, party, draft)


def _game_begun_at(shell: Shell, origin: str) -> Page | None:
    """A reload carries on the game that its URL started."""
    for game_id, label in shell.saves.unfinished():
        if origin and label.origin == origin and (page := resume_game(shell, game_id)):
            shell.go(GAME + game_id, page, replacing=True)
            return page
    return None


def _new_game(shell: Shell, address: Address, origin: str) -> Page | None:
    """Anything wrong goes to the set-up."""
    if (party := launch.asked_party(shell, address)) is None:
        return None
    party = launch.with_choices(_with_linked_deck(shell, party), address.parameters)
    seed, understood = launch.asked_seed(address.parameters), launch.is_understood(address)
    if understood and (page := start_game(shell, party, seed, origin)):
        return page
    draft = shell.drafts.open(f"setup:{crc32(origin.encode()):x}", party)
    return SetupPage(shell, draft.value, draft, checked=understood)


def _with_linked_deck(shell: Shell, party: Party) -> Party:
    return replace(party, deck=linked_choice(shell) or party.deck)
