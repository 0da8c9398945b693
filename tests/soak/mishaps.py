"""What goes wrong in a room in memory. Each returns the phone whose hand may be redealt, if any."""

from tests.session.rooms.test_whole_games import (
    a_guest_reloads,
    a_guest_sleeps,
    the_host_reloads,
)


def some_guests(room, share=1):
    guests = [phone for phone in room.present if phone is not room.host]
    return room.chance.sample(guests, room.chance.randint(1, int(share * len(guests))))


def links_drop(room):
    for phone in some_guests(room):
        for link in list(phone.port.ends):
            phone.port.drop(link)


def many_reload_at_once(room):
    for phone in room.chance.sample(room.present, len(room.present) // 2):
        phone.reload()


def the_host_sleeps(room):
    host = room.host
    host.vanish()
    room.run(room.chance.uniform(1, 25))
    host.wake()


def an_heir(room, phones):
    """Somebody who only watches may not take over."""
    return room.chance.choice([phone for phone in phones if phone.hands])


def the_host_hands_over(room):
    old = room.host
    heir = an_heir(room, [phone for phone in room.present if phone is not old])
    old.vanish()
    room.hand_over(heir)
    room.chance.choice((old.wake, old.reload))()
    return old


def some_are_cut_off(room):
    room.board.partition(*(phone.port for phone in some_guests(room)))
    room.run(room.chance.uniform(1, 40))
    room.board.heal()


def a_minority_takes_over(room):
    _split(room, some_guests(room, 0.5))


def the_host_is_cut_off(room):
    old = room.host
    _split(room, [phone for phone in room.present if phone is not old])
    return old


def _split(room, island):
    if not any(phone.hands for phone in island):
        island = [*island, an_heir(room, [it for it in room.present if it is not room.host])]
    heir = an_heir(room, island)
    room.board.partition(*(phone.port for phone in island))
    room.run(15)
    heir.take_over()
    room.run(15)
    assert len(room.hosts) == 2
    room.board.heal()


USUAL = (
    a_guest_reloads,
    the_host_reloads,
    many_reload_at_once,
    a_guest_sleeps,
    the_host_sleeps,
    links_drop,
    the_host_hands_over,
    the_host_hands_over,
)
PARTITIONS = (some_are_cut_off, a_minority_takes_over, the_host_is_cut_off)
