from game.session.server.timers import ReactionTimer


def test_bots_lose_no_reaction_to_the_timer_while_their_lines_are_read(monkeypatch):
    timed_out, tick = set(), ReactionTimer.tick

    def watched(*arguments):
        timed_out.update(passes := tick(*arguments))
        return passes

    monkeypatch.setattr(ReactionTimer, "tick", watched)
