from tests.session.rooms.company import playing


def test_a_hand_outlives_a_hand_over_in_which_its_first_reports_are_lost():
    room, lost = playing(), []
    kept, carry = room.hands(room.olga), room.board.carry

    def lossy(end, text):
        if end.stay.port is room.ben.port and '"Report"' in text and len(lost) < 6:
            lost.append(text)
        else:
            carry(end, text)

    room.board.carry = lossy
    room.olga.vanish()
    room.hand_over(room.ana)
    assert (len(lost), room.hands()) == (6, kept)
