from game.model.moves import Pass
from game.session.host import Host
from tests.ui.rooms.phones import gathered


def test_bots_lose_no_reaction_to_the_timer_while_their_lines_are_read(monkeypatch):
    timed_out, play = set(), Host.play

    def watched(host, moves, *, by_bot=False):
        timed_out.update(seat for seat, move in moves.items() if move == Pass() and not by_bot)
        play(host, moves, by_bot=by_bot)

    monkeypatch.setattr(Host, "play", watched)
    [olga] = gathered(1, "rules=scored")
    olga.tap("add-bot", "add-bot", "add-bot", "timer-10", "start", "menu", "leave-to-bot")
    olga.wait(120)
    assert olga.moves > 20
    assert not timed_out
