"""Hosting a room, joining one, and coming back to one."""

from dataclasses import replace
from functools import cache, partial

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
from game.session.word_filter import WordFilter
from game.ui.core import launch
from game.ui.core.frame import Notice
from game.ui.core.invite_links import Invite
from game.ui.core.shell import Shell
from game.ui.decks.choosing import dealt_deck, linked_choice
from game.ui.room.page import RoomPage


def host_room(shell: Shell, name: str, services: Services) -> RoomPage:
    device = shell.device
    parameters = device.address().parameters
    party = launch.with_choices(replace(shell.settings.party, members=()), parameters)
    seed = launch.asked_seed(parameters)
    session = _new_session(shell, Credentials("", name, device.entropy()), services)
    deck = linked_choice(shell) or party.deck
    chosen = party.box_chosen or party.box is not Choices.box
    talk = launch.asked_talk(parameters)
    choices = Choices(party.rules, party.box, party.house, deck=deck, box_chosen=chosen, talk=talk)
    session.open_room(choices, seed or "", device.now())
    return RoomPage(shell, session).show()


def join_room(
    shell: Shell, name: str, services: Services, invite: Invite, code: str, *, watching: bool
) -> RoomPage:
    secret, pin, ticket = invite
    credentials = Credentials("", name, secret, code, watching, pin=pin, ticket=ticket)
    return RoomPage(shell, _new_session(shell, credentials, services)).show()


def known_record(shell: Shell, invite: Invite, name: str | None) -> str | None:
    """This browser's latest record of that room, unless the link names somebody else.

    One that never got in is of no use for another link.
    """
    for key, record in shell.rooms.readable():
        mine = record.credentials
        fits = record.room or (mine.pin, mine.ticket) == (invite.pin, invite.ticket)
        if fits and mine.secret == invite.secret and name in (None, mine.name):
            return key
    return None


def resume_room(shell: Shell, record_id: str) -> RoomPage | None:
    visited = shell.visited.get(record_id)
    if isinstance(visited, RoomPage) and not visited.session.ended and shell.rooms.owns(record_id):
        return visited.show()
    text = shell.rooms.read(record_id)
    if text is None:
        return None
    try:
        record = read_record(text)
        mine = record.credentials
        mine = mine if record.room or mine.private_key else _with_keys(shell, mine)
        session = _session(shell, mine, record.services, record_id)
        session.restore(record, text, shell.device.now())
    except (Malformed, TooNew) as error:
        shell.rooms.mark_unreadable(record_id, error)
        return None
    return RoomPage(shell, session).show()


def _new_session(shell: Shell, credentials: Credentials, services: Services) -> RoomSession:
    shell.rooms.prune()
    return _session(shell, _with_keys(shell, credentials), services, shell.new_id())


def _with_keys(shell: Shell, credentials: Credentials) -> Credentials:
    device = shell.device
    if not shell.settings.identity:
        shell.remember(identity=device.entropy())
    private_key, identity = device.entropy(), shell.settings.identity
    token = device.signer.public_key(private_key)
    return replace(credentials, token=token, private_key=private_key, identity=identity)


def _session(
    shell: Shell, credentials: Credentials, services: Services, record_id: str
) -> RoomSession:
    device = shell.device
    mesh = Mesh(device.network, device.pairing.connections(), shell.new_id(), device.now)
    deps = RoomDependencies(
        mesh,
        services,
        shell.boxes,
        device.entropy,
        device.signer,
        word_filter=cache(lambda: WordFilter(device.rude_words())),
        own_deck=partial(_own_deck, shell),
        fast=device.address().fast,
    )
    return RoomSession(deps, RoomSlot(shell.rooms, record_id), credentials, device.now())


def _own_deck(shell: Shell, room: Room) -> Deck | None:
    chosen = room.choices
    deck = dealt_deck(shell, chosen.box, chosen.deck, rules=chosen.rules, players=len(room.members))
    if deck and len(dumps(deck, Deck)) > MAX_DECK:
        shell.notify(Notice("decks.too_big_for_a_room"))
        return None
    return deck
