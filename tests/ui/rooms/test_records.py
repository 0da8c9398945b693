from tests.ui.fakes import FakeStorage
from tests.ui.rooms.phones import Phone


def test_rooms_whose_games_have_ended_do_not_pile_up_but_unfinished_ones_stay():
    storage = FakeStorage()
    for finished in (False, *[True] * 9):
        olga = Phone("host&name=Olga", storage=storage)
        olga.tap("add-bot", "add-bot", "crown-0", "start")
        if finished:
            olga.tap("menu", "end-game", "confirm-yes")
    records = [record for _, record in olga.app.shell.rooms.readable()]
    assert len(records) == 7
    assert sum(not record.idle for record in records) == 1
