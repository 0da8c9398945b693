from game.session.storage import Trouble
from tests.session.rooms.company import playing
from tests.ui.fakes import FakeStorage


class NearlyFull(FakeStorage):
    longest = float("inf")

    def write(self, key, value):
        return Trouble.FULL if len(value) > self.longest else super().write(key, value)


def test_a_host_that_could_not_save_does_not_turn_the_game_back_by_reloading():
    room = playing(storage=NearlyFull())
    room.olga.storage.longest = len(room.olga.record)
    table = room.steps(4).table
    room.olga.reload()
    room.hand_over(room.olga)
    assert room.table == table
    room.assert_sound()
