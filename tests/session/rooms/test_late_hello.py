from game.session.rooms.protocol import Hello
from tests.session.rooms.company import Company, Stranger


def test_a_slow_hello_on_an_old_link_does_not_throw_a_device_off_its_new_one():
    room = Company()
    old = Stranger(room, label="Old")
    new = Stranger(room, "Zed", label="New")
    assert "Zed" in room.names
    old.say(Hello("odd", "Zed", ""))
    room.run(3)
    assert "Farewell" not in new.heard
