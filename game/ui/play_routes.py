"""Which one-device game, or set-up for one, an address leads to."""

from dataclasses import replace

from game.ui import launch
from game.ui.address import GAME, HOME, SETUP, SOLO, Address
from game.ui.decks.choosing import linked_choice
from game.ui.frame import Notice
from game.ui.games import resume_game, start_game
from game.ui.party import Party
from game.ui.setup import SetupPage
from game.ui.shell import Page, Shell
from game.ui.solo import solo_party


def page_at(shell: Shell, address: Address) -> Page | None:
    if address.place.startswith(GAME):
        page = resume_game(shell, address.place.removeprefix(GAME))
        if page is None:
            shell.device.go(address.moved_to(HOME), replace=True)
        return page
    if address.place.startswith(SETUP):
        return shell.visited.setdefault(SETUP, _setup(shell))
    return _game_from_url(shell)


def _setup(shell: Shell) -> SetupPage:
    party = _with_linked_deck(shell, shell.settings.party)
    try:
        party = launch.with_choices(party, shell.device.address().parameters)
    except launch.BadParameter as error:
        shell.notify(Notice("url.bad_value", error.details))
    return SetupPage(shell, party)


def _with_linked_deck(shell: Shell, party: Party) -> Party:
    return replace(party, deck=linked_choice(shell) or party.deck)


def _game_from_url(shell: Shell) -> Page:
    """Carry on the game that this URL started, or start it. Anything wrong goes to the set-up."""
    address = shell.device.address()
    parameters, solo = address.parameters, address.asked(SOLO)
    # "Play solo" leads to a place, and always means a new game.
    origin = "" if address.place.startswith(SOLO) else launch.origin(parameters)
    for game_id, label in shell.shelf.unfinished():
        if origin and label.origin == origin and (page := resume_game(shell, game_id)):
            shell.go(GAME + game_id, page, replacing=True)
            return page
    if solo is None:
        party = launch.named_party(parameters["players"])
    else:
        party = solo_party(shell, as_overlord=solo.lower() == "overlord")
    party = _with_linked_deck(shell, party)
    try:
        party = launch.with_choices(party, parameters)
        seed = launch.asked_seed(parameters)
    except launch.BadParameter as error:
        shell.notify(Notice("url.bad_value", error.details))
        return SetupPage(shell, party)
    page = start_game(shell, party, seed, origin, replacing=True)
    return page or SetupPage(shell, party, checked=True)
