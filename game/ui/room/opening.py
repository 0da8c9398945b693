"""Hosting a room, joining one, and coming back to one."""

from dataclasses import replace
from functools import partial

from game.model.cards import Deck
from game.session.codec import Malformed, dumps
from game.session.documents import TooNew
from game.session.pairing.mesh import Mesh
from game.session.room import Choices, Room
from game.session.rooms.dependencies import RoomDependencies
from game.session.rooms.guest_link import Credentials
from game.session.rooms.link_codec import MAX_DECK
from game.session.rooms.records import read_record
from game.session.rooms.services import Services
from game.session.rooms.session import RoomSession, RoomSlot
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
    session = _new_session(shell, Credentials(device.entropy(), name, device.entropy()), services)
    deck = linked_choice(shell) or party.deck
    chosen = party.box_chosen or party.box is not Choices.box
    talk = launch.asked_talk(parameters)
    choices = Choices(party.rules, party.box, party.house, deck=deck, box_chosen=chosen, talk=talk)
    session.open_room(choices, seed or "", device.now())
    return RoomPage(shell, session).show()


def join_room(
    shell: Shell, name: str, services: Services, secret: str, code: str, *, watching: bool
) -> RoomPage:
    credentials = Credentials(shell.device.entropy(), name, secret, code, watching)
    return RoomPage(shell, _new_session(shell, credentials, services)).show()


def known_record(shell: Shell, secret: str, name: str | None) -> str | None:
    """This browser's latest record of that room, unless the link names somebody else."""
    records = ((key, record.credentials) for key, record in shell.rooms.readable())
    return next((key for key, c in records if c.secret == secret and name in (None, c.name)), None)


def resume_room(shell: Shell, record_id: str) -> RoomPage | None:
    visited = shell.visited.get(record_id)
    if isinstance(visited, RoomPage) and not visited.session.ended and shell.rooms.owns(record_id):
        return visited.show()
    text = shell.rooms.read(record_id)
    if text is None:
        return None
    try:
        record = read_record(text)
        session = _session(shell, record.credentials, record.services, record_id)
        session.restore(record, text, shell.device.now())
    except (Malformed, TooNew) as error:
        shell.rooms.mark_unreadable(record_id, error)
        return None
    return RoomPage(shell, session).show()


def _new_session(shell: Shell, credentials: Credentials, services: Services) -> RoomSession:
    shell.rooms.prune()
    return _session(shell, credentials, services, shell.new_id())


def _session(
    shell: Shell, credentials: Credentials, services: Services, record_id: str
) -> RoomSession:
    device = shell.device
    mesh = Mesh(device.network, device.pairing.connections(), shell.new_id(), device.now)
    own_deck = partial(_own_deck, shell)
    deps = RoomDependencies(
        mesh, services, shell.boxes, device.entropy, own_deck, device.address().fast
    )
    return RoomSession(deps, RoomSlot(shell.rooms, record_id), credentials, device.now())


def _own_deck(shell: Shell, room: Room) -> Deck | None:
    chosen = room.choices
    deck = dealt_deck(shell, chosen.box, chosen.deck, rules=chosen.rules, players=len(room.members))
    if deck and len(dumps(deck, Deck)) > MAX_DECK:
        shell.notify(Notice("decks.too_big_for_a_room"))
        return None
    return deck
