import pytest

from tests.ui.rooms.phones import playing

CHANGES = {
    "leaves": lambda olga, ana: ana.tap("menu", "leave-room", "confirm-yes"),
    "stands down": lambda olga, ana: ana.tap("menu", "leave-to-bot"),
    "joins": lambda olga, ana: olga.invites("Dee"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_verdict_cannot_be_undone_once_the_seats_have_changed(change):
    olga, ana, *_ = playing()
    olga.tap("question-1", "menu", "end-game", "confirm-yes")
    assert "undo" in olga.controls
    CHANGES[change](olga, ana)
    assert (olga.screen, "undo" in olga.controls) == ("verdict", False)
