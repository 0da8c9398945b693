from game.session.messages import TakeBack
from tests.ui.rooms.phones import gathered, playing


def test_a_name_alone_does_not_take_a_seat_from_a_bot():
    olga, ana, *_ = playing()
    ana.tap("menu", "leave-to-bot")
    ana.sleep()
    stranger = olga.invites("Ana")
    assert "take-back" not in stranger.controls
    stranger.session.send(TakeBack(1), stranger.device.now())
    olga.wait(8)
    assert stranger.client.seats == ()
    olga.tap("reseat-1")
    assert stranger.client.seats == (1,)


def test_a_shared_phone_takes_back_all_its_seats():
    olga, ana = gathered(2)
    ana.type("newcomer", "Ben", enter=True)
    olga.tap("crown-0", "start")
    ana.tap("menu", "leave-to-bot", "take-back", "take-back")
    assert ana.client.seats == (1, 2)
