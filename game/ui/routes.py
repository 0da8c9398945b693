"""Which page an address leads to."""

from game.ui import launch
from game.ui.address import GAME, HOME, SETUP
from game.ui.frame import Notice
from game.ui.games import resume_game, start_game
from game.ui.home import HomePage
from game.ui.room.routes import room_page_at
from game.ui.setup import SetupPage
from game.ui.shell import Page, Shell


def page_at(shell: Shell) -> Page:
    address = shell.device.address()
    if page := room_page_at(shell, address):
        return page
    if address.place.startswith(GAME):
        page = resume_game(shell, address.place.removeprefix(GAME))
        if page is None:
            shell.device.go(address.moved_to(HOME), replace=True)
        return page or HomePage(shell)
    if address.place == SETUP:
        return shell.visited.setdefault(SETUP, _setup(shell))
    if "players" in address.parameters:
        return _game_from_url(shell)
    return HomePage(shell)


def _setup(shell: Shell) -> SetupPage:
    party = shell.settings.party
    try:
        party = launch.with_choices(party, shell.device.address().parameters)
    except launch.BadParameter as error:
        shell.notify(Notice("url.bad_value", error.details))
    return SetupPage(shell, party)


def _game_from_url(shell: Shell) -> Page:
    """Carry on the game that this URL started, or start it. Anything wrong goes to the set-up."""
    parameters = shell.device.address().parameters
    origin = launch.origin(parameters)
    for game_id, label in shell.shelf.unfinished():
        if label.origin == origin and (page := resume_game(shell, game_id)):
            shell.go(GAME + game_id, page, replacing=True)
            return page
    party = launch.named_party(parameters["players"])
    try:
        party = launch.with_choices(party, parameters)
        seed = launch.asked_seed(parameters)
    except launch.BadParameter as error:
        shell.notify(Notice("url.bad_value", error.details))
        return SetupPage(shell, party)
    return start_game(shell, party, seed, origin) or SetupPage(shell, party, checked=True)
