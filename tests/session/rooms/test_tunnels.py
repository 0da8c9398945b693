"""What a room sends where its links go through other people's relays."""

from collections import Counter
from dataclasses import replace

from game.model.table import RuleSet
from game.session.room_messages import Start
from game.session.rooms.connection import ConnectionState
from game.session.signals import Heckle, React, Reaction, Signals
from tests.session.rooms.company import THIN, Company


def far_apart(rules=RuleSet.CLASSIC):
    room = Company(1, rules)
    room.olga.port.tunnelled = True
    for name in ("Ana", "Ben", "Cy"):
        room.join(name)
    return room


def kinds_sent_to(room, name, since):
    return Counter(type(message).__name__ for message in room.sent_to(name, since))


def test_a_quiet_tunnel_carries_ten_heartbeats_a_minute_and_nobody_seems_away():
    room = far_apart()
    room.olga.port.lag = room.ana.port.lag = 1.3
    since = len(room.board.traffic)
    assert not room.run(
        60, lambda: room.olga.room.away or room.ana.connection_state is not ConnectionState.LINKED
    )
    assert kinds_sent_to(room, "Ana", since) == {"Heartbeat": 10}


def test_a_box_is_named_rather_than_sent_unless_the_guests_differs():
    room = far_apart()
    other = {box: replace(deck, excuses=deck.excuses[1:]) for box, deck in THIN.items()}
    room.ben.session.deps = replace(room.ben.session.deps, boxes=other)
    since = len(room.board.traffic)
    room.host.send(Start())
    room.settle()
    texts = {
        name: [s.text for s in room.board.traffic[since:] if s.receiver == name]
        for name in ("Ana", "Ben")
    }
    assert [any('"is":"Cards"' in text for text in sent) for sent in texts.values()] == [
        False,
        True,
    ]
    room.play_out()


def signals_to_ana(room, since):
    return [
        it.signal for m in room.sent_to("Ana", since) if isinstance(m, Signals) for it in m.batch
    ]


def test_reactions_thin_out_and_stop_when_the_budget_is_low_but_heckles_arrive():
    room = far_apart()
    for congested in (False, True):
        room.olga.port.congested, since = congested, len(room.board.traffic)
        for second in range(12):
            room.olga.send(React(Reaction.BOO))
            room.olga.send(Heckle(f"Line {second}", 0))
            room.run(1)
        room.run(11)
        kinds = Counter(map(type, signals_to_ana(room, since)))
        assert kinds[Heckle] == 12
        assert kinds[React] == (0 if congested else 5)


def test_a_takeover_and_a_reload_work_through_tunnels():
    room = far_apart(RuleSet.SCORED)
    for phone in room.phones:
        phone.port.tunnelled = True
    room.start()
    kept = room.hands(room.olga)
    room.olga.vanish()
    assert room.run(20, lambda: room.ana.connection_state is ConnectionState.ORPHANED)
    room.hand_over(room.ana)
    room.ben.reload()
    room.settle()
    assert room.hands() == kept


def test_a_guest_moves_to_a_direct_link_as_soon_as_there_is_one():
    room = far_apart().start()
    [tunnel] = room.ana.port.ends.values()
    room.olga.port.tunnelled = False
    del tunnel.stay.ends[tunnel.far.stay], tunnel.far.stay.ends[tunnel.stay]  # it stays open
    room.board.introduce_in(0)
    room.run(0.5)
    assert (room.ana.client.tunnel, room.ana.connection_state) == (False, ConnectionState.LINKED)
