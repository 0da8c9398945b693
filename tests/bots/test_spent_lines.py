from game.bots.book import pool
from game.bots.voice import Voice
from game.model.events import Quipped

FIRST, SECOND, *REST = (f"toady.plea#{n}" for n in range(len(pool("en", "toady.plea"))))


def unused(log):
    voice = Voice(0, log, "")
    return {line.patterns[0] for line in iter(lambda: voice.aside("toady.plea"), None)}


def test_the_lines_used_follow_a_log_as_it_grows_and_is_undone():
    log = [Quipped(0, {}, tuple(REST))]
    assert unused(log) == unused(log) == {FIRST, SECOND}  # thought of, but never said
    log.append(Quipped(0, {}, (FIRST,)))
    assert unused(log) == {SECOND}
    log[1:] = [Quipped(0, {}, (SECOND,))]
    assert unused(log) == {FIRST}
    assert unused([]) == {FIRST, SECOND, *REST}
