from game.session.storage.ports import StorageFailure
from tests.session.rooms.company import playing


def test_a_host_that_could_not_save_does_not_turn_the_game_back_by_reloading():
    room = playing()
    room.olga.storage.database_failure = StorageFailure.FULL
    table = room.steps(4).table
    room.olga.reload()
    room.hand_over(room.olga)
    assert room.table == table
    room.assert_sound()
