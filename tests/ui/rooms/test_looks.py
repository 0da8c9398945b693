from tests.ui.rooms.phones import playing


def test_a_look_leaves_by_itself_except_where_it_is_asked_to_wait():
    olga, ana, ben, _ = playing()
    ana.tap("menu", "looks-wait", "close-sheet")
    olga.tap("question-1", "look")
    olga.wait(60)
    assert (ana.screen, ben.screen) == ("look", "questioning")
