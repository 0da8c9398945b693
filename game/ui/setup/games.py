"""Opening the table for a new or a saved game on this device."""

from dataclasses import replace

from game.model.faults import Fault, IllegalMove
from game.rules.seating import capacity
from game.session.codec import Malformed
from game.session.documents import TooNew
from game.session.local import LocalSession, SaveSlot
from game.ui.core.address import GAME
from game.ui.core.frame import Notice
from game.ui.core.party import Party
from game.ui.core.shell import Page, Shell
from game.ui.decks.choosing import dealt_deck
from game.ui.table.shared_page import SharedTablePage


def start_game(shell: Shell, party: Party, seed: str | None, origin: str = "") -> Page | None:
    """None if the party cannot play as it stands. The set-up screen marks any bad names.

    The game takes its set-up's place in the history, so that Back leads to "Carry on".
    """
    device = shell.device
    deck = dealt_deck(shell, party.box, party.deck, rules=party.rules, players=len(party.members))
    slot = replace(new_slot(shell), open_hands=party.open_hands, origin=origin)
    if deck is None or party.name_faults():
        return None
    try:
        seed = seed or device.entropy()
        session = LocalSession.start(deck, party.setup(), seed, slot, device.now())
    except IllegalMove as refused:
        if refused.fault is Fault.DECK_TOO_SMALL:
            shell.notify(Notice("setup.box_too_small", {"count": capacity(deck, party.rules)}))
        else:
            shell.refuse(refused.fault)
        return None
    return show_game(shell, session, replacing=True)


def new_slot(shell: Shell) -> SaveSlot:
    return SaveSlot(shell.saves, shell.new_id(), fast=shell.device.address().fast)


def show_game(shell: Shell, session: LocalSession, *, replacing: bool = False) -> Page:
    page, slot = SharedTablePage(shell, session), session.slot
    shell.visited = {GAME + slot.game_id: page}
    shell.go(GAME + slot.game_id, page, replacing=replacing)
    return page


def resume_game(shell: Shell, game_id: str) -> Page | None:
    visited = shell.visited.get(GAME + game_id)
    if isinstance(visited, SharedTablePage) and not visited.session.superseded:
        return visited
    text = shell.saves.read(game_id)
    if text is None:
        shell.notify(Notice("save.missing"))
        return None
    now, fast = shell.device.now(), shell.device.address().fast
    try:
        session = LocalSession.resume(shell.saves, game_id, text, now, fast=fast)
    except (Malformed, TooNew) as error:
        shell.saves.mark_unreadable(game_id, error)
        return None
    page = SharedTablePage(shell, session)
    shell.visited = {GAME + game_id: page}
    return page
