"""Hosting a room, joining one, and coming back to one."""

from dataclasses import replace
from functools import partial

from game.model.cards import Deck
from game.session.codec import Malformed, dumps
from game.session.documents import TooNew
from game.session.pairing.mesh import Mesh
from game.session.room import Choices, Room
from game.session.rooms.dependencies import Kit
from game.session.rooms.guest_link import Ticket
from game.session.rooms.link_codec import MAX_DECK
from game.session.rooms.records import read_record
from game.session.rooms.services import Services
from game.session.rooms.session import Berth, RoomSitting
from game.ui.core import launch
from game.ui.core.frame import Notice
from game.ui.core.shell import Shell
from game.ui.decks.choosing import dealt_deck, linked_choice
from game.ui.room.page import RoomPage


def host_room(shell: Shell, name: str, services: Services) -> RoomPage:
    device = shell.device
    parameters = device.address().parameters
    party = launch.with_choices(replace(shell.settings.party, members=()), parameters)
    seed = launch.asked_seed(parameters)
    sitting = _new_sitting(shell, Ticket(device.entropy(), name, device.entropy()), services)
    deck = linked_choice(shell) or party.deck
    chosen = party.box_chosen or party.box is not Choices.box
    choices = Choices(party.rules, party.box, party.house, deck=deck, box_chosen=chosen)
    sitting.open_room(choices, seed or "", device.now())
    return RoomPage(shell, sitting).show()


def join_room(
    shell: Shell, name: str, services: Services, secret: str = "", code: str = ""
) -> RoomPage:
    ticket = Ticket(shell.device.entropy(), name, secret, code)
    return RoomPage(shell, _new_sitting(shell, ticket, services)).show()


def known_record(shell: Shell, secret: str, name: str | None) -> str | None:
    """This browser's latest record of that room, unless the link names somebody else."""
    records = ((key, record.ticket) for key, record in shell.rooms.readable())
    return next((key for key, t in records if t.secret == secret and name in (None, t.name)), None)


def resume_room(shell: Shell, record_id: str) -> RoomPage | None:
    visited = shell.visited.get(record_id)
    if isinstance(visited, RoomPage) and not visited.sitting.ended and shell.rooms.owns(record_id):
        return visited.show()
    text = shell.rooms.read(record_id)
    if text is None:
        return None
    try:
        record = read_record(text)
        sitting = _sitting(shell, record.ticket, record.services, record_id)
        sitting.restore(record, text, shell.device.now())
    except (Malformed, TooNew) as error:
        shell.rooms.mark_unreadable(record_id, error)
        return None
    return RoomPage(shell, sitting).show()


def _new_sitting(shell: Shell, ticket: Ticket, services: Services) -> RoomSitting:
    shell.rooms.prune()
    return _sitting(shell, ticket, services, shell.new_id())


def _sitting(shell: Shell, ticket: Ticket, services: Services, record_id: str) -> RoomSitting:
    device = shell.device
    mesh = Mesh(device.network, device.pairing.connections(), shell.new_id(), device.now)
    own_deck = partial(_own_deck, shell)
    kit = Kit(mesh, services, shell.boxes, device.entropy, own_deck, device.address().brisk)
    return RoomSitting(kit, Berth(shell.rooms, record_id), ticket, device.now())


def _own_deck(shell: Shell, room: Room) -> Deck | None:
    chosen = room.choices
    deck = dealt_deck(shell, chosen.box, chosen.deck, rules=chosen.rules, players=len(room.members))
    if deck and len(dumps(deck, Deck)) > MAX_DECK:
        shell.notify(Notice("decks.too_big_for_a_room"))
        return None
    return deck
