from game.bots.voice import Voice
from game.model.events import Quipped


def test_the_lines_used_follow_a_log_as_it_grows_and_is_undone():
    log = [Quipped(0, {}, ("a",))]
    Voice(0, log, "").used.add("thought of, but never said")
    log.append(Quipped(0, {}, ("b",)))
    assert Voice(0, log, "").used == {"a", "b"}
    log[1:] = [Quipped(0, {}, ("c",))]
    assert Voice(0, log, "").used == {"a", "c"}
    assert Voice(0, [], "").used == set()
