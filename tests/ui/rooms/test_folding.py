from game.session.storage.ports import StorageFailure
from tests.ui.rooms.phones import playing


def test_a_room_cannot_be_folded_before_its_new_host_has_the_game():
    olga, ana, _, cy = playing()
    olga.tap("question-1")
    olga.sleep()
    cy.sleep()
    ana.wait(13)
    ana.tap("take-over", "menu")
    assert (ana.link, "fold" in ana.controls) == ("gathering", False)
    ana.wait(10)
    ana.tap("fold", "confirm-yes")
    assert ana.game.state.table.moves == 1


def test_a_folded_game_is_saved_in_the_space_that_its_room_took():
    olga, *_ = playing()
    olga.tap("question-1")
    items = olga.storage.database
    quota = 1.2 * sum(len(text) for _, text in items.values())

    def refusal(changes):
        size = sum(len(item[1]) for item in (items | changes).values() if item)
        return StorageFailure.FULL if size > quota else None

    olga.storage.refusal = refusal
    olga.tap("menu", "fold", "confirm-yes")
    olga.reload()
    assert (olga.screen, olga.moves) == ("turn", 1)


def test_a_host_who_is_replaced_while_being_asked_to_fold_keeps_the_seat():
    olga, ana, *_ = playing()
    olga.tap("menu", "fold")
    olga.sleep()
    ana.wait(14)
    ana.tap("take-over")
    ana.wait(8)
    olga.wake()
    olga.wait(8)
    olga.tap("confirm-yes")
    assert (olga.link, olga.screen) == ("linked", ana.screen)
    assert "for another player to do" in olga.text
