from random import Random

from tests.ui.rooms.phones import gathered, play_out, playing


def test_a_silent_host_pauses_the_game_and_then_a_takeover_is_offered():
    olga, ana, *_ = playing()
    olga.tap("question-1")
    olga.sleep()
    ana.wait(8)
    assert "The game is paused" in ana.text
    assert not ana.onward
    ana.wait(6)
    assert ana.onward == ["take-over"]


def test_the_table_can_simply_wait_for_its_host():
    olga, ana, *_ = playing()
    olga.sleep()
    ana.wait(40)
    olga.wake()
    ana.wait(5)
    assert "banner" not in olga.ids + ana.ids
    olga.tap("question-1")
    assert ana.moves == 1


def test_a_takeover_keeps_the_hands_and_the_old_host_returns_as_a_guest():
    olga, ana, *others = phones = playing("scored")
    hands = [phone.cards for phone in (ana, *others)]
    olga.sleep()
    ana.wait(14)
    ana.tap("take-over")
    ana.wait(8)
    assert [(p.link, p.cards) for p in (ana, *others)] == [("linked", hand) for hand in hands]
    olga.wake()
    olga.wait(8)
    assert "Ana took over as host. You have the controls back" in olga.text
    for phone in phones:
        phone.tap("menu")
    assert ["fold" in phone.controls for phone in phones] == [False, True, False, False]
    assert ["end-game" in phone.controls for phone in phones] == [True, False, False, False]
    assert (olga.link, len(olga.cards)) == ("linked", len(hands[0]))


def test_a_host_who_leaves_hands_over_at_once():
    olga, ana, *_ = phones = playing()
    invite = olga.invite
    olga.tap("menu", "leave-room", "confirm-yes")
    ana.tap("take-over")
    ana.wait(8)
    assert "You are the Overlord" in ana.text
    di = ana.open(f"{invite}&name=Di")
    di.wait(7)  # the host that the invite names gets its chance first
    assert di.link == "linked"
    play_out(phones[1:], Random(1))


def test_a_lobby_can_be_taken_over():
    olga, ana, ben, _ = gathered()
    olga.sleep()
    ana.wait(14)
    ben.tap("take-over")
    ben.wait(8)
    ben.tap("more-0", "unseat", "confirm-yes", "start")
    assert (ana.screen, "seat-0" in ana.ids) == ("questioning", False)


def test_a_room_folds_into_one_device_with_every_hand():
    olga, ana, *_ = playing()
    olga.tap("question-1")
    hand = ana.cards
    olga.tap("menu", "fold", "confirm-yes")
    assert "The room has closed" in ana.text
    assert not olga.port.stays
    olga.reload()
    assert not olga.cards
    olga.tap("curtain-1")
    assert olga.cards == hand
    olga.play_out(Random(1))


def test_a_lobby_folds_into_a_set_up_with_its_names_and_rules():
    olga, *_ = gathered(3, "rules=scored")
    olga.tap("menu", "fold", "confirm-yes")
    assert (olga.screen, list(olga.fields.values())) == ("setup", ["Olga", "Ana", "Ben"])
    assert "rules-scored" in olga.pressed
