"""A room as a released version stored it. Never edit one: add samples for each new format."""

from random import Random

from game.session.documents import current_format
from game.session.rooms import records
from game.session.rooms.services import Services
from tests.samples.test_samples import HERE, sample
from tests.ui.fakes import FakeStorage
from tests.ui.rooms.phones import Phone, play_out


def storage(role):
    return FakeStorage({"room:old": sample(f"room-1-{role}.json")})


def test_the_current_format_has_samples():
    assert len(list(HERE.glob(f"room-{current_format(records.MIGRATIONS)}-*.json"))) == 2


def test_a_room_of_format_1_means_what_it_did():
    record = records.read_record(sample("room-1-host.json"))
    assert [member.name for member in record.room.members] == ["Olga", "Íñigo", "Ben"]
    assert (record.room.choices.reaction_seconds, record.room.choices.locked) == (40, True)
    assert (record.hosting, record.services) == (True, Services("wss://relay.example", "none"))


def test_a_stored_host_and_guest_find_each_other_and_finish_their_game():
    host = Phone(storage=storage("host"))
    guest = host.open(storage=storage("guest"))
    for phone in (host, guest):
        phone.tap("rejoin-old")
    host.wait(3)
    assert (guest.link, guest.screen, guest.moves) == ("linked", "reacting", 5)
    assert play_out([host, guest], Random(0))
